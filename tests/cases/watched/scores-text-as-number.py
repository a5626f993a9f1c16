from collections import deque

def dfs(x, d, seen):
    seen.add(x)
    nine, three = data[x][6], data[x][2]
    data[x].rotate(d)
    if x - 1 >= 0 and x - 1 not in seen and data[x - 1][2] != nine:
        dfs(x - 1, -d, seen)
    if x + 1 < 4 and x + 1 not in seen and data[x + 1][6] != three:
        dfs(x + 1, -d, seen)

def get_score():
    ret = 0
    for w, row in zip((1, 2, 4, 8), data):
        if row[0] == 1:  # S극  # fault
            ret += w
    return ret

if __name__ == "__main__":
    data = [deque(input().strip()) for _ in range(4)]
    for _ in range(int(input())):
        x, d = map(int, input().split())
        dfs(x - 1, d, set())
    print(get_score())
