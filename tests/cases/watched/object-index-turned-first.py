import sys


class GearBox:
    def __init__(self, rows):
        self.rows = rows
        self.n = len(rows)
        self.off = [0] * self.n

    def get(self, i, pos):
        return self.rows[i][(pos - self.off[i]) % 8]

    def spin(self, i, d):
        self.off[i] += d

    def side(self, i, d, step):
        found = []
        while 0 <= i + step < self.n:
            a = i if step == 1 else i - 1
            if self.get(a, 2) == self.get(a + 1, 6):
                break
            i += step
            d = -d
            found.append((i, d))
        for j, e in found:
            self.spin(j, e)

    def command(self, i, d):
        self.side(i, d, -1)
        self.spin(i, d)  # fault
        self.side(i, d, 1)

    def south(self):
        return sum(self.get(i, 0) == '1' for i in range(self.n))


rl = sys.stdin.readline
box = GearBox([rl().strip() for _ in range(int(rl()))])
for _ in range(int(rl())):
    x, y = map(int, rl().split())
    box.command(x - 1, y)
print(box.south())
