# 백준 14891 톱니바퀴
a = input()
b = input()
c = input()
d = input()
k = int(input())


def dol(s, bang):
    if bang == 1:  # 시계
        return s[7] + s[:7]
    else:  # 반시계
        return s[1:] + s[0]


for _ in range(k):
    num, bang = map(int, input().split())
    if num == 1:
        if a[2] != b[6]:
            if b[2] != c[6]:
                if c[2] != d[6]:
                    d = dol(d, -bang)
                c = dol(c, bang)
            b = dol(b, -bang)
        a = dol(a, bang)
    elif num == 2:
        if b[6] != a[2]:
            a = dol(a, -bang)
        if b[2] != c[6]:
            if c[2] != d[6]:
                d = dol(d, bang)
            c = dol(c, -bang)
        b = dol(b, bang)
    elif num == 3:
        if c[2] != d[6]:
            d = dol(d, -bang)
        if c[6] != b[2]:
            if b[6] != a[2]:
                a = dol(a, bang)
            b = dol(b, -bang)
        c = dol(c, bang)
    elif num == 4:
        if d[6] != c[2]:
            if c[6] != b[2]:
                if b[6] != a[2]:
                    a = dol(a, -bang)
                b = dol(b, bang)
            c = dol(c, -bang)
        d = dol(d, bang)

# 점수 계산
jumsu = 0
if a[0] == '1':
    jumsu += 1
if b[0] == '1':
    jumsu += 2
if c[0] == '1':
    jumsu += 4
if d[0] == '1':
    jumsu += 8
print(jumsu)
