from collections import deque


class Magnet:
    def __init__(self, blades):
        self.blades = deque(blades)
        self.prev = None
        self.next = None

    def left_pole(self):
        return self.blades[6]

    def right_pole(self):
        return self.blades[2]

    def spin(self, way, source=None):
        # 양옆 자석에 전달
        if self.prev is not None and self.prev is not source:
            if self.prev.right_pole() != self.left_pole():
                self.prev.spin(-way, self)
        if self.next is not None and self.next is not source:
            if self.next.left_pole() != self.right_pole():
                self.next.spin(-way, self)
        self.blades.rotate(way)


T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    magnets = []
    for _ in range(4):
        magnets.append(Magnet(map(int, input().split())))
    for i in range(3):
        magnets[i].next = magnets[i + 1]
        magnets[i + 1].prev = magnets[i]

    for _ in range(K):
        idx, way = map(int, input().split())
        magnets[idx - 1].spin(way)

    total = 0
    for i, m in enumerate(magnets):
        total += m.blades[0] * 2 ** i
    print(f'#{test_case} {total}')
