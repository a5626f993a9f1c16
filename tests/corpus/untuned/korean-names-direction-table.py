def 시계(자석):
    자석.insert(0, 자석.pop())


def 반시계(자석):
    자석.append(자석.pop(0))


for tc in range(int(input())):
    K = int(input())
    m1 = list(map(int, input().split()))
    m2 = list(map(int, input().split()))
    m3 = list(map(int, input().split()))
    m4 = list(map(int, input().split()))
    명령 = [list(map(int, input().split())) for _ in range(K)]

    for 번호, 방향 in 명령:
        # 0이면 그대로
        r1 = r2 = r3 = r4 = 0
        if 번호 == 1:
            r1 = 방향
            if m1[2] != m2[6]:
                r2 = r1 * -1
            if m2[2] != m3[6]:
                r3 = r2 * -1
            if m3[2] != m4[6]:
                r4 = r3 * -1
        if 번호 == 2:
            r2 = 방향
            if m1[2] != m2[6]:
                r1 = r2 * -1
            if m2[2] != m3[6]:
                r3 = r2 * -1
            if m3[2] != m4[6]:
                r4 = r3 * -1
        if 번호 == 3:
            r3 = 방향
            if m3[2] != m4[6]:
                r4 = r3 * -1
            if m2[2] != m3[6]:
                r2 = r3 * -1
            if m1[2] != m2[6]:
                r1 = r2 * -1
        if 번호 == 4:
            r4 = 방향
            if m3[2] != m4[6]:
                r3 = r4 * -1
            if m2[2] != m3[6]:
                r2 = r3 * -1
            if m1[2] != m2[6]:
                r1 = r2 * -1

        if r1 == 1:
            시계(m1)
        elif r1 == -1:
            반시계(m1)
        if r2 == 1:
            시계(m2)
        elif r2 == -1:
            반시계(m2)
        if r3 == 1:
            시계(m3)
        elif r3 == -1:
            반시계(m3)
        if r4 == 1:
            시계(m4)
        elif r4 == -1:
            반시계(m4)

    점수 = m1[0] + m2[0] * 2 + m3[0] * 4 + m4[0] * 8
    print('#{} {}'.format(tc + 1, 점수))
