import sys
from collections import deque
sys.setrecursionlimit(10000)
input = sys.stdin.readline


def turn(idx, d):
    if d == 1:
        topni[idx].appendleft(topni[idx].pop())
    else:
        topni[idx].append(topni[idx].popleft())


# 왼쪽 톱니 확인
def left(idx, d):
    if idx < 0:
        return
    if topni[idx][2] != topni[idx + 1][6]:
        left(idx - 1, -d)
        turn(idx, d)


# 오른쪽 톱니 확인
def right(idx, d):
    if idx >= t:
        return
    if topni[idx][6] != topni[idx - 1][2]:
        right(idx + 1, -d)
        turn(idx, d)


t = int(input())
topni = []
for i in range(t):
    topni.append(deque(input().rstrip()))

k = int(input())
for i in range(k):
    num, way = map(int, input().split())
    num -= 1
    left(num - 1, -way)
    right(num + 1, -way)
    turn(num, way)

cnt = 0
for i in range(t):
    if topni[i][0] == '1':
        cnt += 1
print(cnt)
