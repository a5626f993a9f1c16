import sys
input = sys.stdin.readline

T = int(input())
wheels = [list(map(int, input().rstrip())) for _ in range(T)]
head = [0] * T  # 12시 방향 톱니의 인덱스


def tooth(w, pos):
    return wheels[w][(head[w] + pos) % 8]


K = int(input())
for _ in range(K):
    n, d = map(int, input().split())
    n -= 1

    # 같이 도는 구간 [lo, hi]
    lo = hi = n
    while lo > 0 and tooth(lo, 6) != tooth(lo - 1, 2):
        lo -= 1
    while hi < T - 1 and tooth(hi, 2) != tooth(hi + 1, 6):
        hi += 1

    for w in range(lo, hi + 1):
        if (w - n) % 2 == 0:
            head[w] = (head[w] - d) % 8
        else:
            head[w] = (head[w] + d) % 8

print(sum(tooth(w, 0) for w in range(T)))
