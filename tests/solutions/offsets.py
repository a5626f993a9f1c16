numbers = open(0).read().split()
gears, top = numbers[:4], [0] * 4


def tooth(gear, index):
    return gears[gear][(top[gear] + index) % 8]


for gear, direction in zip(numbers[5::2], numbers[6::2]):
    first = last = chosen = int(gear) - 1
    while first > 0 and tooth(first - 1, 2) != tooth(first, 6):
        first -= 1
    while last < 3 and tooth(last, 2) != tooth(last + 1, 6):
        last += 1
    for gear in range(first, last + 1):
        top[gear] -= int(direction) * (-1) ** abs(gear - chosen)
print(sum(int(tooth(gear, 0)) << gear for gear in range(4)), end=" \n\n")
