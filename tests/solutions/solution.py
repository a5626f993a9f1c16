COUNTS_GEARS, MANY_CASES = False, False


def turn(teeth, direction):
    if direction == 1:
        last = teeth[7]
        for i in range(7, 0, -1):
            teeth[i] = teeth[i - 1]
        teeth[0] = last
    elif direction == -1:
        teeth.append(teeth.pop(0))


def rotate(gears, chosen, direction):
    turns = [0] * len(gears)
    turns[chosen] = direction
    for side in (-1, 1):
        way, gear = direction, chosen
        while 0 <= gear + side < len(gears):
            left = min(gear, gear + side)
            if gears[left][2] == gears[left + 1][6]:
                break
            way, gear = -way, gear + side
            turns[gear] = way
    for gear in range(len(gears)):
        turn(gears[gear], turns[gear])


def solve():
    size = int(input()) if COUNTS_GEARS or MANY_CASES else 4
    gears = [[int(pole) for pole in input().replace(" ", "")] for _ in range(size if COUNTS_GEARS else 4)]
    for _ in range(size if MANY_CASES else int(input())):
        gear, direction = map(int, input().split())
        rotate(gears, gear - 1, direction)
    score = 0
    for gear, teeth in enumerate(gears):
        score += teeth[0] * (1 if COUNTS_GEARS else 1 << gear)
    return score


for case in range(int(input()) if MANY_CASES else 1):
    print(f"#{case + 1} {solve()}" if MANY_CASES else solve())
