from collections import deque

dx = [-1, 1]
my = [6, 2]
ur = [2, 6]

T = int(input())
for tc in range(1, T + 1):
    K = int(input())
    arr = [deque()] + [deque(map(int, input().split())) for _ in range(4)]

    for _ in range(K):
        sx, sd = map(int, input().split())
        v = [0] * 5
        v[sx] = sd
        dq = deque()
        dq.append(sx)
        while dq:
            x = dq.popleft()
            for k in range(2):
                nx = x + dx[k]
                if not 1 <= nx < 4:  # fault
                    continue
                if v[nx] == 0 and arr[x][my[k]] != arr[nx][ur[k]]:
                    v[nx] = -v[x]
                    dq.append(nx)
        # 한꺼번에 회전
        for x in range(1, 5):
            arr[x].rotate(v[x])

    ans = 0
    for x in range(1, 5):
        ans += arr[x][0] * 2 ** (x - 1)
    print(f'#{tc}', ans)
