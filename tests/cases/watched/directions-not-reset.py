from collections import deque

T = int(input())
wheels = [deque()]
for _ in range(T):
    wheels.append(deque(list(input())))
K = int(input())
bang = [0] * (T + 1)

for _ in range(K):
    x, y = map(int, input().split())  # fault
    bang[x] = y  # fault

    r = x
    while r < T:
        if wheels[r][2] == wheels[r + 1][6]:
            break
        bang[r + 1] = bang[r] * -1
        r += 1

    l = x
    while l > 1:
        if wheels[l][6] == wheels[l - 1][2]:
            break
        bang[l - 1] = bang[l] * -1
        l -= 1

    for i in range(1, T + 1):
        if bang[i] != 0:
            wheels[i].rotate(bang[i])

dap = 0
for i in range(1, T + 1):
    dap += int(wheels[i][0])
print(dap)
