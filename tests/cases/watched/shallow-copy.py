import copy
from collections import deque

cogs = [deque(map(int, input().rstrip())) for _ in range(4)]


def simulate(idx, d):
    before = copy.copy(cogs)  # fault
    cogs[idx].rotate(d)

    nd = d
    for i in range(idx, 3):
        if before[i][2] == before[i + 1][6]:
            break
        nd = -nd
        cogs[i + 1].rotate(nd)

    nd = d
    for i in range(idx, 0, -1):
        if before[i][6] == before[i - 1][2]:
            break
        nd = -nd
        cogs[i - 1].rotate(nd)


for _ in range(int(input())):
    num, d = map(int, input().split())
    simulate(num - 1, d)

print(sum(c[0] * w for c, w in zip(cogs, [1, 2, 4, 8])))
