T = int(input())
dap = 0  # fault
for tc in range(1, T+1):
    K = int(input())
    flat = []   # 자석 4개를 한 줄로
    for _ in range(4):
        flat.extend(map(int, input().split()))

    for _ in range(K):
        n, d = map(int, input().split())
        b = (n-1) * 8
        go = {b: d}
        p = b
        while p < 24 and flat[p+2] != flat[p+14]:
            go[p+8] = -go[p]
            p += 8
        p = b
        while p > 0 and flat[p+6] != flat[p-6]:
            go[p-8] = -go[p]
            p -= 8
        for p in go:
            if go[p] == 1:
                flat.insert(p, flat.pop(p+7))
            else:
                flat.insert(p+7, flat.pop(p))

    for i, top in enumerate(flat[::8]):
        dap += top * 2**i
    print('#{} {}'.format(tc, dap))
