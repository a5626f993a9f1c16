def plan(n, d, res):
    res[n] = d
    if n + 1 < 4 and n + 1 not in res and M[n][2] != M[n + 1][6]:
        plan(n + 1, -d, res)
    if n - 1 >= 0 and n - 1 not in res and M[n][6] != M[n - 1][2]:
        plan(n - 1, -d, res)
    return res


TC = int(input())
for case in range(1, TC + 1):
    K = int(input())
    M = {i: ''.join(input().split()) for i in range(4)}
    info = [list(map(int, input().split())) for _ in range(K)]

    for number, clockwise in info:
        p = plan(number, clockwise, {})  # fault
        for key, val in p.items():
            cut = 7 if val == 1 else 1
            M[key] = M[key][cut:] + M[key][:cut]

    print(f'#{case}', sum(int(M[i][0]) << i for i in M))
