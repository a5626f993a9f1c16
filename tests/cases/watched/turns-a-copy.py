def sigye(g):
    g.insert(0, g.pop())


def bansigye(g):
    g = g[1:] + [g[0]]  # fault


cnt = int(input())
G = [list(input()) for _ in range(cnt)]
for _ in range(int(input())):
    no, d = map(int, input().split())
    no -= 1
    bucket = {1: [], -1: []}
    bucket[d].append(G[no])
    for step in (1, -1):
        here, dd = no, d
        while 0 <= here + step < cnt:
            mine, other = (2, 6) if step == 1 else (6, 2)
            if G[here][mine] == G[here + step][other]:
                break
            here += step
            dd *= -1
            bucket[dd].append(G[here])
    for g in bucket[1]:
        sigye(g)
    for g in bucket[-1]:
        bansigye(g)

print(sum(g[0] == '1' for g in G))
