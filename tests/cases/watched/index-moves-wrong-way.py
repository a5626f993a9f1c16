n = int(input())
saw = [input() for _ in range(n)]
top = [0] * n  # 12시 방향 인덱스


def tooth(g, k):
    return saw[g][(top[g] + k) % 8]


for _ in range(int(input())):
    g, d = map(int, input().split())
    g -= 1
    moves = {g: d}
    for i in range(g, n - 1):
        if tooth(i, 2) == tooth(i + 1, 6):
            break
        moves[i + 1] = -moves[i]
    for i in range(g, 0, -1):
        if tooth(i, 6) == tooth(i - 1, 2):
            break
        moves[i - 1] = -moves[i]
    for i in moves:
        top[i] = (top[i] + moves[i]) % 8  # fault

print(sum(tooth(i, 0) == '1' for i in range(n)))
