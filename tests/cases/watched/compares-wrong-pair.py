from collections import deque
one = deque(input())
two = deque(input())
three = deque(input())
four = deque(input())

for _ in range(int(input())):
    who, d = map(int, input().split())
    d1 = d2 = d3 = d4 = 0
    if who == 1:
        d1 = d
        if one[2] != two[6]: d2 = -d1
        if two[2] != three[6]: d3 = -d2
        if three[2] != four[6]: d4 = -d3
    if who == 2:
        d2 = d
        if one[2] != two[6]: d1 = -d2
        if two[2] != three[6]: d3 = -d2
        if three[2] != four[6]: d4 = -d3
    if who == 3:
        d3 = d
        if three[2] != four[6]: d4 = -d3
        if two[2] != three[6]: d2 = -d3
        if one[2] != two[6]: d1 = -d2
    if who == 4:
        d4 = d
        if three[2] != four[6]: d3 = -d4
        if two[2] != three[6]: d2 = -d3
        if one[2] != three[6]: d1 = -d2  # fault
    one.rotate(d1)
    two.rotate(d2)
    three.rotate(d3)
    four.rotate(d4)

print(int(one[0]) + 2*int(two[0]) + 4*int(three[0]) + 8*int(four[0]))
