def clock(lst):
    tmp = lst[7]
    for i in range(1, 8):  # fault
        lst[i] = lst[i - 1]
    lst[0] = tmp

def banclock(lst):
    tmp = lst[0]
    for i in range(7):
        lst[i] = lst[i + 1]
    lst[7] = tmp

board = [list(map(int, input())) for _ in range(4)]
K = int(input())
for _ in range(K):
    num, dr = map(int, input().split())
    state = [0, 0, 0, 0]   # 0 정지, 1 시계, -1 반시계
    state[num - 1] = dr
    for i in range(num, 4):
        if board[i - 1][2] != board[i][6]:
            state[i] = -state[i - 1]
    for i in range(num - 2, -1, -1):
        if board[i][2] != board[i + 1][6]:
            state[i] = -state[i + 1]
    for i in range(4):
        if state[i] == 1:
            clock(board[i])
        elif state[i] == -1:
            banclock(board[i])

answer = 0
for i in range(4):
    answer += board[i][0] * pow(2, i)
print(answer)
