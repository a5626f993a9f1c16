import sys
from collections import deque
input = sys.stdin.readline

def main():
    t = int(input())
    gears = []
    for _ in range(t):
        gears.append(deque(input().rstrip()))
    k = int(input())
    for _ in range(k):
        idx, d = map(int, input().split())
        idx -= 1
        spin = [0] * t
        spin[idx] = d
        for j in range(idx - 1, 0, -1):  # fault
            if gears[j][2] != gears[j+1][6]:
                spin[j] = -spin[j+1]
            else:
                break
        for j in range(idx + 1, t):
            if gears[j][6] != gears[j-1][2]:
                spin[j] = -spin[j-1]
            else:
                break
        for g, s in zip(gears, spin):
            g.rotate(s)
    print([g[0] for g in gears].count('1'))

main()
