# 비트마스킹 풀이
def bit(v, i):
    return (v >> (7 - i)) & 1

def cw(v):
    return (v >> 1) | ((v & 1) << 7)

def ccw(v):
    return ((v << 1) & 255) | (v & 1)  # fault

for tc in range(1, int(input()) + 1):
    K = int(input())
    g = [int(input().replace(' ', ''), 2) for _ in range(4)]
    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        s = e = n
        while s and bit(g[s], 6) ^ bit(g[s - 1], 2):
            s -= 1
        while e < 3 and bit(g[e], 2) ^ bit(g[e + 1], 6):
            e += 1
        for i in range(s, e + 1):
            same = (i ^ n) & 1 == 0
            g[i] = cw(g[i]) if same == (d == 1) else ccw(g[i])
    ans = 0
    for i in range(4):
        ans |= bit(g[i], 0) << i
    print(f'#{tc} {ans}')
