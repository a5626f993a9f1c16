import sys
input = sys.stdin.readline

T = int(input())
state = [[0] * 8]
for _ in range(T):
    state.append([int(x) for x in input().strip()])

K = int(input())
for _ in range(K):
    no, di = map(int, input().split())
    rot = [0] * (T + 1)
    rot[no] = di

    a = no
    while a > 1:
        if state[a][6] == state[a - 1][2]: break
        rot[a - 1] = -rot[a]
        a -= 1
    b = no
    while b < T:
        if state[b][2] == state[b + 1][6]: break
        rot[b + 1] = -rot[b]
        b += 1

    for i in range(a, b + 1):
        if rot[i] == 1:
            state[i] = [state[i][7], *state[i][:7]]
        else:
            state[i] = [*state[i][1:], state[i][0]]

# 12시 방향이 S극인 개수
count = 0
for i in range(T):  # fault
    if state[i][0] == 1:
        count += 1
print(count)
