from collections import deque

wheel = [deque(list(input())) for _ in range(4)]


def work(idx, dir):  # fault
    left, right = idx - 1, idx + 1  # fault
    if left >= 0 and not done[left] and wheel[left][2] != wheel[idx][6]:
        work(left, dir * -1)
    if right <= 3 and not done[right] and wheel[right][6] != wheel[idx][2]:
        work(right, dir * -1)
    if dir == 1:
        wheel[idx].appendleft(wheel[idx].pop())
    else:
        wheel[idx].append(wheel[idx].popleft())


K = int(input())
for _ in range(K):
    N, D = map(int, input().split())
    done = [False, False, False, False]
    work(N - 1, D)

score = 0
if wheel[0][0] == '1': score += 1
if wheel[1][0] == '1': score += 2
if wheel[2][0] == '1': score += 4
if wheel[3][0] == '1': score += 8
print(score)
