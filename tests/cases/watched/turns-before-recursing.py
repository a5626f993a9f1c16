from collections import deque


def left(n, d):
    if n < 0:
        return
    if wheel[n][2] != wheel[n + 1][6]:
        left(n - 1, -d)
        wheel[n].rotate(d)


def right(n, d):
    if n > 3:
        return
    if wheel[n - 1][2] != wheel[n][6]:
        wheel[n].rotate(d)  # fault
        right(n + 1, -d)  # fault


wheel = [deque(map(int, input())) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    left(n - 1, -d)
    right(n + 1, -d)
    wheel[n].rotate(d)

print(wheel[0][0] + wheel[1][0] * 2 + wheel[2][0] * 4 + wheel[3][0] * 8)
