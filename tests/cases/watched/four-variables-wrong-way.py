def dol(s, x):
    if x == 1:
        return s[7] + s[:7]
    return s[1:] + s[0]

a = input()
b = input()
c = input()
d = input()
k = int(input())
for i in range(k):
    n, x = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if n == 1:
        a = dol(a, x)
        if ab:
            b = dol(b, -x)
            if bc:
                c = dol(c, x)
                if cd:
                    d = dol(d, -x)
    elif n == 2:
        b = dol(b, x)
        if ab:
            a = dol(a, -x)
        if bc:
            c = dol(c, -x)
            if cd:
                d = dol(d, x)
    elif n == 3:
        c = dol(c, x)
        if cd:
            d = dol(d, -x)
        if bc:
            b = dol(b, -x)
            if ab:
                a = dol(a, -x)  # fault
    else:
        d = dol(d, x)
        if cd:
            c = dol(c, -x)
            if bc:
                b = dol(b, x)
                if ab:
                    a = dol(a, -x)
print(int(d[0] + c[0] + b[0] + a[0], 2))
