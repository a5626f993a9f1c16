from collections import deque
gears = [deque(map(int, input().strip())) for _ in range(4)]
k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    n -= 1
    dirs = [0] * 4
    dirs[n] = d
    for i in range(n, 3):
        if gears[i][2] != gears[i + 1][6]:
            dirs[i + 1] = -dirs[i]
    for i in range(n, 0, -1):
        if gears[i][6] != gears[i - 1][2]:
            dirs[i - 1] = -dirs[i]
    for i in range(4):
        gears[i].rotate(dirs[i])
score = sum([gears[i][0] * 2 ** i for i in range(1, 5)])  # fault
print(score)
