# 백준 14891 톱니바퀴
def clock(x):  # 시계 방향
    temp = x[7]
    for i in range(7, 0, -1):
        x[i] = x[i - 1]
    x[0] = temp


def anti(x):  # 반시계 방향
    temp = x[0]
    for i in range(7):
        x[i] = x[i + 1]
    x[7] = temp


a = list(map(int, input().strip()))
b = list(map(int, input().strip()))
c = list(map(int, input().strip()))
d = list(map(int, input().strip()))
k = int(input())

for _ in range(k):
    num, way = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]

    if num == 1 and way == 1:
        clock(a)
        if ab:
            anti(b)
            if bc:
                clock(c)
                if cd:
                    anti(d)
    elif num == 1 and way == -1:
        anti(a)
        if ab:
            clock(b)
            if bc:
                anti(c)
                if cd:
                    clock(d)
    elif num == 2 and way == 1:
        clock(b)
        if ab:
            anti(a)
        if bc:
            anti(c)
            if cd:
                clock(d)
    elif num == 2 and way == -1:
        anti(b)
        if ab:
            clock(a)
        if bc:
            clock(c)
            if cd:
                anti(d)
    elif num == 3 and way == 1:
        clock(c)
        if cd:
            anti(d)
        if bc:
            anti(b)
            if ab:
                clock(a)
    elif num == 3 and way == -1:
        anti(c)
        if cd:
            clock(d)
        if bc:
            clock(b)
            if ab:
                anti(a)
    elif num == 4 and way == 1:
        clock(d)
        if cd:
            anti(c)
            if bc:
                clock(b)
                if ab:
                    anti(a)
    elif num == 4 and way == -1:
        anti(d)
        if cd:
            clock(c)
            if bc:
                anti(b)
                if ab:
                    clock(a)

score = 0
if a[0] == 1:
    score += 1
if b[0] == 1:
    score += 2
if c[0] == 1:
    score += 4
if d[0] == 1:
    score += 8
print(score)
