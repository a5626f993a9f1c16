def turn_all(gear, flag):
    result = []
    for g, f in zip(gear, flag):
        if f == 1:
            g = [g[7], g[0], g[1], g[2], g[3], g[4], g[5], g[6]]
        else:  # fault
            g = [g[1], g[2], g[3], g[4], g[5], g[6], g[7], g[0]]
        result.append(g)
    return result


def make_flag(gear, start, d):
    flag = [0 for _ in gear]
    flag[start] = d
    for i in range(start + 1, len(gear)):
        if gear[i - 1][2] == gear[i][6]:
            break
        flag[i] = flag[i - 1] * (-1)
    for i in range(start - 1, -1, -1):
        if gear[i + 1][6] == gear[i][2]:
            break
        flag[i] = flag[i + 1] * (-1)
    return flag


t = int(input())
gear = [list(map(int, input())) for _ in range(t)]
k = int(input())
for _ in range(k):
    a, b = map(int, input().split())
    gear = turn_all(gear, make_flag(gear, a - 1, b))
print(list(zip(*gear))[0].count(1))
