#include <cstdio>

const bool COUNTS_GEARS = false, MANY_CASES = false;
int count, gears[1002][8], turns[1002];

void turn(int* teeth, int direction) {
    if (direction == 1) {
        int last = teeth[7];
        for (int i = 7; i > 0; i--) teeth[i] = teeth[i - 1];
        teeth[0] = last;
    } else if (direction == -1) {
        int first = teeth[0];
        for (int i = 0; i < 7; i++) teeth[i] = teeth[i + 1];
        teeth[7] = first;
    }
}

void rotate(int chosen, int direction) {
    for (int gear = 0; gear < count; gear++) turns[gear] = 0;
    turns[chosen] = direction;
    for (int side = -1; side <= 1; side += 2) {
        int way = direction;
        for (int gear = chosen; gear + side >= 0 && gear + side < count; gear += side) {
            int left = side < 0 ? gear - 1 : gear;
            if (gears[left][2] == gears[left + 1][6]) break;
            way = -way;
            turns[gear + side] = way;
        }
    }
    for (int gear = 0; gear < count; gear++) turn(gears[gear], turns[gear]);
}

int solve() {
    int size = 4, gear, direction, score = 0;
    if (COUNTS_GEARS || MANY_CASES) scanf("%d", &size);
    count = COUNTS_GEARS ? size : 4;
    for (int i = 0; i < count * 8; i++) scanf("%1d", &gears[i / 8][i % 8]);
    if (!MANY_CASES) scanf("%d", &size);
    while (size-- > 0 && scanf("%d %d", &gear, &direction) == 2) rotate(gear - 1, direction);
    for (gear = 0; gear < count; gear++) score += gears[gear][0] * (COUNTS_GEARS ? 1 : 1 << gear);
    return score;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int cases = 1;
    if (MANY_CASES) scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        if (MANY_CASES) printf("#%d ", number);
        printf("%d\n", solve());
    }
}
