# 4013. 특이한 자석
from collections import deque


def bfs(start, direction):
    q = deque()
    q.append((start, direction))
    check = [0] * 4
    check[start] = 1
    todo = []
    while q:
        now, d = q.popleft()
        todo.append((now, d))
        if now > 0 and check[now - 1] == 0:
            if 자석[now][6] != 자석[now - 1][2]:
                check[now - 1] = 1
                q.append((now - 1, d * -1))
        if now < 3 and check[now + 1] == 0:
            if 자석[now][2] != 자석[now + 1][6]:
                check[now + 1] = 1
                q.append((now + 1, d * -1))
    return todo


def turn(n, d):
    if d == 1:  # 시계
        자석[n] = [자석[n][7]] + 자석[n][:7]
    else:  # 반시계
        자석[n] = 자석[n][1:] + [자석[n][0]]


T = int(input())
for tc in range(1, T + 1):
    K = int(input())
    자석 = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        a, b = map(int, input().split())
        for x, y in bfs(a - 1, b):
            turn(x, y)

    점수 = 0
    if 자석[0][0] == 1:
        점수 += 1
    if 자석[1][0] == 1:
        점수 += 2
    if 자석[2][0] == 1:
        점수 += 4
    if 자석[3][0] == 1:
        점수 += 8
    print('#{} {}'.format(tc, 점수))
