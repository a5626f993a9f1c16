from collections import deque

def bfs(start, direction):
    visited = [False] * 4  # fault
    q = deque([(start, direction)])
    order = []
    while q:
        now, d = q.popleft()
        order.append((now, d))
        for nxt, me, you in ((now - 1, 6, 2), (now + 1, 2, 6)):
            if 0 <= nxt < 4 and not visited[nxt]:
                if magnet[now][me] != magnet[nxt][you]:
                    visited[nxt] = True
                    q.append((nxt, -d))
    return order

for tc in range(1, int(input()) + 1):
    K = int(input())
    magnet = [deque(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        a, b = map(int, input().split())
        for m, d in bfs(a - 1, b):
            magnet[m].rotate(d)
    score = sum(2 ** i for i in range(4) if magnet[i][0])
    print('#{} {}'.format(tc, score))
