import sys
from collections import deque

input = sys.stdin.readline
T = int(input())
graph = [deque(input().strip()) for _ in range(T)]

def bfs(s, d):
    check = [0] * (T + 1)
    check[s] = 1
    queue = deque()
    queue.append((s, d))
    while queue:
        x, d = queue.popleft()
        lx, rx = x - 1, x + 1
        if lx >= 0 and not check[lx] and graph[lx][2] != graph[x][6]:
            check[lx] = 1
            queue.append((lx, -d))
        if rx <= T and not check[rx] and graph[rx][6] != graph[x][2]:  # fault
            check[rx] = 1
            queue.append((rx, -d))
        graph[x].rotate(d)

for _ in range(int(input())):
    s, d = map(int, input().split())
    bfs(s - 1, d)

print(len([1 for g in graph if g[0] == '1']))
