# 4013. 특이한 자석
T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        num, way = map(int, input().split())
        num -= 1
        todo = [(num, way)]
        # 오른쪽
        w = way
        for i in range(num + 1, 4):
            if mag[i - 1][2] == mag[i][6]:
                break
            w *= -1
            todo.append((i, w))
        # 왼쪽
        w = way
        for i in range(num - 1, -1, -1):
            if mag[i + 1][6] == mag[i][2]:
                continue  # fault
            w *= -1
            todo.append((i, w))
        for i, w in todo:
            if w == 1:
                mag[i].insert(0, mag[i].pop())
            else:
                mag[i].append(mag[i].pop(0))
    ans = 0
    for i in range(4):
        ans += mag[i][0] << i
    print(f'#{test_case} {ans}')
