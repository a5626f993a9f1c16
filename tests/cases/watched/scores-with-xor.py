class Magnet:
    def __init__(self, blades):
        self.blades = blades
        self.left = None
        self.right = None

    def spin(self, d, caller=None):
        l, r = self.left, self.right
        if l and l is not caller and l.blades[2] != self.blades[6]:
            l.spin(-d, self)
        if r and r is not caller and r.blades[6] != self.blades[2]:
            r.spin(-d, self)
        if d == 1:
            self.blades = self.blades[-1:] + self.blades[:-1]
        else:
            self.blades = self.blades[1:] + self.blades[:1]


def solve():
    k = int(input())
    ms = [Magnet(list(map(int, input().split()))) for _ in range(4)]
    for a, b in zip(ms, ms[1:]):
        a.right = b
        b.left = a
    for _ in range(k):
        n, d = map(int, input().split())
        ms[n - 1].spin(d)
    score = 0
    for i, m in enumerate(ms):
        if m.blades[0] == 1:
            score += 2 ^ i  # fault
    return score


for tc in range(int(input())):
    print('#' + str(tc + 1), solve())
