from collections import deque

TOP = 0
RIGHT = 3  # fault
LEFT = 6


def one_step(magnetic, first, first_dir):
    joined = [magnetic[i][RIGHT] != magnetic[i + 1][LEFT] for i in range(3)]
    st = [(first, first_dir)]
    while st:
        cur, cur_dir = st.pop()
        magnetic[cur].rotate(cur_dir)
        if cur < 3 and joined[cur]:
            joined[cur] = False
            st.append((cur + 1, -cur_dir))
        if cur > 0 and joined[cur - 1]:
            joined[cur - 1] = False
            st.append((cur - 1, -cur_dir))


T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    magnetic = [deque(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        a, b = map(int, input().split())
        one_step(magnetic, a - 1, b)
    answer = sum(magnetic[i][TOP] * (1 << i) for i in range(4))
    print("#{} {}".format(test_case, answer))
