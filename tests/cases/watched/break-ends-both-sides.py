from collections import deque

q = [deque(map(int, input())) for _ in range(4)]
k = int(input())

for _ in range(k):
    c, d = map(int, input().split())
    c -= 1
    amount = [0] * 4
    amount[c] = d
    l_ok = r_ok = True
    for dist in (1, 2, 3):
        d = -d
        l, r = c - dist, c + dist
        if l_ok and l >= 0:
            if q[l][2] == q[l + 1][6]:
                break  # fault
            else:
                amount[l] = d
        if r_ok and r < 4:
            if q[r][6] == q[r - 1][2]:
                r_ok = False
            else:
                amount[r] = d
    for i in range(4):
        q[i].rotate(amount[i])

tot = 0
for i in range(4):
    tot |= q[i][0] << i
print(tot)
