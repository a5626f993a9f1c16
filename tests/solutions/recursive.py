import sys
from collections import deque


def spread(gear, direction):
    visited[gear] = True
    for other in (gear - 1, gear + 1):
        if 0 <= other < len(gears) and not visited[other]:
            if gears[min(gear, other)][2] != gears[max(gear, other)][6]:
                spread(other, -direction)
    gears[gear].rotate(direction)


if __name__ == "__main__":
    sys.setrecursionlimit(10**6)
    input = sys.stdin.readline
    gears = [deque(input().strip()) for _ in range(int(input()))]
    for _ in range(int(input())):
        gear, direction = map(int, input().split())
        visited = [False] * len(gears)
        spread(gear - 1, direction)
    sys.stdout.write(str(sum(teeth[0] == "1" for teeth in gears)))
    exit()
