import sys

t = [list(sys.stdin.readline().strip()) for _ in range(4)]

def turn(i, d):
    if d == -1:
        t[i].append(t[i].pop(0))
    else:
        t[i].insert(0, t[i].pop())

def oen(i, d):  # 왼쪽 전파
    if i >= 1 and link[i - 1]:
        oen(i - 1, d * -1)
    turn(i, d)

def oreun(i, d):  # 오른쪽 전파
    if i <= 2 and link[i]:
        oreun(i + 1, d * -1)
    turn(i, d)

k = int(sys.stdin.readline())
for _ in range(k):
    a, b = map(int, sys.stdin.readline().split())
    link = [t[j][2] != t[j + 1][6] for j in range(3)]
    oen(a - 1, b)
    oreun(a - 1, b)  # fault

s = 0
if t[0][0] == '1': s += 1
if t[1][0] == '1': s += 2
if t[2][0] == '1': s += 4
if t[3][0] == '1': s += 8
print(s)
