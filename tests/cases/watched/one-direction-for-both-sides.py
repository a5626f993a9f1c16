from collections import deque

gear = {}
for i in range(1, 5):
    gear[i] = deque(int(c) for c in input())

K = int(input())
commands = [tuple(map(int, input().split())) for _ in range(K)]

for target, direction in commands:
    # 맞닿은 극 저장
    L = {i: gear[i][6] for i in gear}
    R = {i: gear[i][2] for i in gear}
    gear[target].rotate(direction)

    now = direction
    pos = target
    while pos - 1 in gear and R[pos - 1] != L[pos]:
        pos -= 1
        now = -now
        gear[pos].rotate(now)

    pos = target  # fault
    while pos + 1 in gear and L[pos + 1] != R[pos]:
        pos += 1
        now = -now
        gear[pos].rotate(now)

result = 0
for i, g in gear.items():
    result += g[0] * 2 ** (i - 1)
print(result)
