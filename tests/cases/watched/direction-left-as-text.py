N = int(input())
status = []
for _ in range(N):
    status.append(list(map(int, list(input()))))

K = int(input())
for _ in range(K):
    cmd = input().split()
    where = int(cmd[0]) - 1
    is_cw = cmd[1] == 1  # fault

    will = [None] * N
    will[where] = is_cw
    k = where
    while k + 1 < N and status[k][2] != status[k + 1][6]:
        will[k + 1] = not will[k]
        k += 1
    k = where
    while k - 1 > -1 and status[k][6] != status[k - 1][2]:
        will[k - 1] = not will[k]
        k -= 1

    for k, w in enumerate(will):
        if w is None:
            continue
        if w:
            *body, tail = status[k]
            status[k] = [tail, *body]
        else:
            head, *body = status[k]
            status[k] = [*body, head]

print(sum(s[0] for s in status))
