def work(table, n, d):
    q = [(n, d, 0)]   # 자석, 회전방향, 진행방향
    while q:
        n, d, side = q.pop(0)
        if side <= 0 and n != 0 and table[n][6] != table[n-1][2]:
            q.append((n-1, -d, -1))
        elif side >= 0 and n != 3 and table[n][2] != table[n+1][6]:  # fault
            q.append((n+1, -d, 1))

        if d == 1:
            last = table[n].pop()
            table[n] = [last] + table[n]
        else:
            first = table[n].pop(0)
            table[n] = table[n] + [first]


out = []
for tc in range(int(input())):
    k = int(input())
    table = [[*map(int, input().split())] for _ in range(4)]
    for _ in range(k):
        n, d = map(int, input().split())
        work(table, n-1, d)
    v = table[0][0] + 2*table[1][0] + 4*table[2][0] + 8*table[3][0]
    out.append(f'#{tc+1} {v}')
print('\n'.join(out))
