for t in range(1, int(input()) + 1):
    횟수 = int(input())
    자석 = [list(map(int, input().split())) for _ in range(4)]
    화살표 = [0, 0, 0, 0]

    for t in range(횟수):  # fault
        번호, 방향 = map(int, input().split())
        번호 -= 1
        다름 = []
        for i in range(3):
            다름.append(자석[i][(화살표[i] + 2) % 8] != 자석[i + 1][(화살표[i + 1] + 6) % 8])
        for i in range(4):
            if all(다름[min(i, 번호):max(i, 번호)]):
                if abs(i - 번호) % 2:
                    화살표[i] += 방향
                else:
                    화살표[i] -= 방향

    점수 = 0
    for i in range(4):
        점수 += 자석[i][화살표[i] % 8] * 2 ** i
    print(f'#{t} {점수}')
