바퀴 = []
for i in range(4):
    바퀴.append(input().strip())
횟수 = int(input())

for _ in range(횟수):
    번호, 방향 = map(int, input().split())
    번호 = 번호 - 1
    전 = 바퀴[:]

    if 방향 == 1:
        바퀴[번호] = 바퀴[번호][7] + 바퀴[번호][:7]
    else:
        바퀴[번호] = 바퀴[번호][1:] + 바퀴[번호][0]

    # 왼쪽
    ld = 방향
    for i in range(번호 - 1, -1, -1):
        if 전[i][2] == 전[i + 1][6]:
            break
        ld *= -1
        if ld == 1:
            바퀴[i] = 바퀴[i][7] + 바퀴[i][:7]
        else:
            바퀴[i] = 바퀴[i][1:] + 바퀴[i][0]

    # 오른쪽
    rd = 방향
    for j in range(번호 + 1, 4):
        if 전[j][6] == 전[j - 1][2]:
            break
        rd *= -1
        if rd == 1:
            바퀴[j] = 바퀴[j][7] + 바퀴[j][:7]
        else:
            바퀴[j] = 바퀴[j][1:] + 바퀴[j][0]

점수 = 0
for i in range(4):
    if 바퀴[i][0] == '1':
        점수 += 2 ** i
print(점수)
