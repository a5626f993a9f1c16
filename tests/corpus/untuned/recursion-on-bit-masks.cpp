#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>
using namespace std;

int gear[4]; // 최상위 비트가 12시
bool used[4];

int bit(int g, int pos) {
    return (gear[g] >> (7 - pos)) & 1;
}

void dfs(int g, int dir) {
    used[g] = true;
    if (g > 0 && !used[g - 1] && (bit(g, 6) ^ bit(g - 1, 2)))
        dfs(g - 1, -dir);
    if (g < 3 && !used[g + 1] && (bit(g, 2) ^ bit(g + 1, 6)))
        dfs(g + 1, -dir);

    if (dir == 1)
        gear[g] = (gear[g] >> 1) | ((gear[g] & 1) << 7);
    else
        gear[g] = ((gear[g] << 1) & 255) | (gear[g] >> 7);
}

int main() {
    for (int i = 0; i < 4; i++) {
        string s;
        cin >> s;
        gear[i] = stoi(s, nullptr, 2);
    }
    int K;
    cin >> K;
    for (int i = 0; i < K; i++) {
        int g, dir;
        cin >> g >> dir;
        memset(used, false, sizeof(used));
        dfs(g - 1, dir);
    }
    int res = 0;
    for (int i = 0; i < 4; i++)
        res |= bit(i, 0) << i;
    printf("%d\n", res);
    return 0;
}
