bakwi = dict()
for no in (1, 2, 3, 4):
    value = int(input())
    bakwi[no] = list(str(value).ljust(8, '0'))  # fault

remain = int(input())
while remain > 0:
    remain -= 1
    no, d = [int(x) for x in input().split()]
    first = last = no
    while first != 1 and bakwi[first][6] != bakwi[first - 1][2]:
        first = first - 1
    while last != 4 and bakwi[last][2] != bakwi[last + 1][6]:
        last = last + 1
    for x in range(first, last + 1):
        # 시계 한 칸 = 반시계 일곱 칸
        times = 7 if (d == 1) == (x % 2 == no % 2) else 1
        for _ in range(times):
            bakwi[x].append(bakwi[x].pop(0))

print(int(''.join(bakwi[no][0] for no in (4, 3, 2, 1)), 2))
