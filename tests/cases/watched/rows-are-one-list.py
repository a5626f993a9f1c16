cur = [list(map(int, input())) for _ in range(4)]
K = int(input())

for turn in range(K):
    no, d = map(int, input().split())
    no = no - 1
    delta = [0] * 4
    delta[no] = d

    for off in (1, 2, 3):
        r = no + off
        if r <= 3 and cur[r][6] != cur[r - 1][2]:
            delta[r] = -delta[r - 1]
        l = no - off
        if l >= 0 and cur[l][2] != cur[l + 1][6]:
            delta[l] = -delta[l + 1]

    # 다음 상태
    nxt = [[0] * 8] * 4  # fault
    for y in range(4):
        for x in range(8):
            nxt[y][(x + delta[y]) % 8] = cur[y][x]
    cur = nxt

print(cur[0][0] * 1 + cur[1][0] * 2 + cur[2][0] * 4 + cur[3][0] * 8)
