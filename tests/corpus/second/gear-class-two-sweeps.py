import sys


class Gear:
    def __init__(self, s):
        self.teeth = list(s)

    def left(self):
        return self.teeth[6]

    def right(self):
        return self.teeth[2]

    def top(self):
        return self.teeth[0]

    def spin(self, d):
        if d == 1:
            self.teeth.insert(0, self.teeth.pop())
        elif d == -1:
            self.teeth.append(self.teeth.pop(0))


def main():
    t = int(sys.stdin.readline())
    gears = [Gear(sys.stdin.readline().rstrip()) for _ in range(t)]
    k = int(sys.stdin.readline())

    for _ in range(k):
        no, way = map(int, sys.stdin.readline().split())
        no -= 1
        dirs = [0] * t
        dirs[no] = way

        # 왼쪽으로 전파
        cur = way
        for i in range(no, 0, -1):
            if gears[i].left() == gears[i - 1].right():
                break
            cur *= -1
            dirs[i - 1] = cur

        # 오른쪽으로 전파
        cur = way
        for i in range(no, t - 1):
            if gears[i].right() == gears[i + 1].left():
                break
            cur *= -1
            dirs[i + 1] = cur

        for i in range(t):
            gears[i].spin(dirs[i])

    cnt = 0
    for g in gears:
        if g.top() == '1':
            cnt += 1
    print(cnt)


main()
