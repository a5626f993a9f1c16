from collections import deque

T = int(input())
for tc in range(1, T + 1):
    K = int(input())
    m1 = deque(map(int, input().split()))
    m2 = deque(map(int, input().split()))
    m3 = deque(map(int, input().split()))
    m4 = deque(map(int, input().split()))
    ans = 0

    for _ in range(K):
        n, d = map(int, input().split())
        # 1번 자석
        if n == 1:
            if m1[2] != m2[6]:
                if m2[2] != m3[6]:
                    if m3[2] != m4[6]:
                        m4.rotate(-d)
                    m3.rotate(d)
                m2.rotate(-d)
            m1.rotate(d)
        # 2번 자석
        elif n == 2:
            if m2[6] != m1[2]:
                m1.rotate(-d)
            if m2[2] != m3[6]:
                if m3[2] != m4[6]:
                    m4.rotate(d)
                m3.rotate(-d)
            m2.rotate(d)
        # 3번 자석
        elif n == 3:
            if m3[2] != m4[6]:
                m4.rotate(-d)
            if m3[6] != m2[2]:
                if m2[6] != m1[2]:
                    m1.rotate(d)
                m2.rotate(-d)
            m3.rotate(d)
        # 4번 자석
        else:
            if m4[6] != m3[2]:
                if m3[6] != m2[2]:
                    if m2[6] != m1[2]:
                        m1.rotate(-d)
                    m2.rotate(d)
                m3.rotate(-d)
            m4.rotate(d)

    # 점수 계산
    if m1[0] == 1:
        ans += 1
    if m2[0] == 1:
        ans += 2
    if m3[0] == 1:
        ans += 4
    if m4[0] == 1:
        ans += 8
    print('#{} {}'.format(tc, ans))
