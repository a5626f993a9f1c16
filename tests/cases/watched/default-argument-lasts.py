from collections import deque

def chain(m, d, seen=[]):  # fault
    seen.append(m)
    go_left = m > 0 and (m - 1) not in seen and wheel[m - 1][2] != wheel[m][6]
    go_right = m < 3 and (m + 1) not in seen and wheel[m + 1][6] != wheel[m][2]
    wheel[m].rotate(d)
    if go_left:
        chain(m - 1, -d, seen)
    if go_right:
        chain(m + 1, -d, seen)

T = int(input())
for tc in range(1, T + 1):
    K = int(input())
    wheel = [deque(map(int, input().split())) for i in range(4)]
    for i in range(K):
        m, d = map(int, input().split())
        chain(m - 1, d)
    red = [w[0] for w in wheel]   # 빨간 화살표 위치
    print(f'#{tc}', red[0] + 2 * red[1] + 4 * red[2] + 8 * red[3])
