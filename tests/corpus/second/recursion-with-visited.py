import sys
from collections import deque
input = sys.stdin.readline


def dfs(idx, d):
    visited[idx] = True
    l = gear[idx][6]
    r = gear[idx][2]
    gear[idx].rotate(d)

    # 왼쪽 톱니
    if idx - 1 >= 0 and not visited[idx - 1]:
        if gear[idx - 1][2] != l:
            dfs(idx - 1, -d)

    # 오른쪽 톱니
    if idx + 1 < 4 and not visited[idx + 1]:
        if gear[idx + 1][6] != r:
            dfs(idx + 1, -d)


gear = []
for _ in range(4):
    gear.append(deque(map(int, input().strip())))

k = int(input())
for _ in range(k):
    num, way = map(int, input().split())
    visited = [False] * 4
    dfs(num - 1, way)

ans = 0
for i in range(4):
    if gear[i][0] == 1:
        ans += 2 ** i
print(ans)
