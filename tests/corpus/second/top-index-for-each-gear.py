w1 = input()
w2 = input()
w3 = input()
w4 = input()
K = int(input())

# 12시 방향 인덱스
t1 = 0
t2 = 0
t3 = 0
t4 = 0

for _ in range(K):
    n, d = map(int, input().split())

    # 맞닿은 극이 다른지
    c12 = w1[(t1 + 2) % 8] != w2[(t2 + 6) % 8]
    c23 = w2[(t2 + 2) % 8] != w3[(t3 + 6) % 8]
    c34 = w3[(t3 + 2) % 8] != w4[(t4 + 6) % 8]

    if n == 1:
        t1 = (t1 - d) % 8
        if c12:
            t2 = (t2 + d) % 8
            if c23:
                t3 = (t3 - d) % 8
                if c34:
                    t4 = (t4 + d) % 8
    elif n == 2:
        t2 = (t2 - d) % 8
        if c12:
            t1 = (t1 + d) % 8
        if c23:
            t3 = (t3 + d) % 8
            if c34:
                t4 = (t4 - d) % 8
    elif n == 3:
        t3 = (t3 - d) % 8
        if c34:
            t4 = (t4 + d) % 8
        if c23:
            t2 = (t2 + d) % 8
            if c12:
                t1 = (t1 - d) % 8
    elif n == 4:
        t4 = (t4 - d) % 8
        if c34:
            t3 = (t3 + d) % 8
            if c23:
                t2 = (t2 - d) % 8
                if c12:
                    t1 = (t1 + d) % 8

score = 0
if w1[t1] == '1':
    score += 1
if w2[t2] == '1':
    score += 2
if w3[t3] == '1':
    score += 4
if w4[t4] == '1':
    score += 8
print(score)
