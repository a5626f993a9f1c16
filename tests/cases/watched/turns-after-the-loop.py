from collections import deque

first = deque(map(int, input()))
second = deque(map(int, input()))
third = deque(map(int, input()))
fourth = deque(map(int, input()))
allgear = [first, second, third, fourth]

K = int(input())
methods = []
for _ in range(K):
    methods.append(list(map(int, input().split())))

for m in methods:
    g = m[0] - 1
    spin = [0] * 4
    spin[g] = m[1]
    for i in range(g, 3):
        spin[i + 1] = -spin[i] * (allgear[i][2] ^ allgear[i + 1][6])
    for i in range(g, 0, -1):
        spin[i - 1] = -spin[i] * (allgear[i][6] ^ allgear[i - 1][2])

for i in range(4):  # fault
    allgear[i].rotate(spin[i])  # fault

print(first[0] * 1 + second[0] * 2 + third[0] * 4 + fourth[0] * 8)
