import sys
read = sys.stdin.readline

T = int(read())
topni = [read() for _ in range(T)]  # fault
K = int(read())

while K:
    K -= 1
    p, d = map(int, read().split())
    p -= 1
    lo = hi = p
    # 같이 도는 구간 찾기
    while lo > 0 and topni[lo - 1][2] != topni[lo][6]:
        lo -= 1
    while hi < T - 1 and topni[hi][2] != topni[hi + 1][6]:
        hi += 1
    for i in range(lo, hi + 1):
        cur = d if (i - p) % 2 == 0 else -d
        s = topni[i]
        topni[i] = s[-1] + s[:-1] if cur == 1 else s[1:] + s[0]

cnt = 0
for s in topni:
    if s[0] == '1':
        cnt += 1
print(cnt)
