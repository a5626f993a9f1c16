#include <cstdio>
#include <cstring>

int mag[4][8];
bool visit[4];
int dx[2] = { -1, 1 };
int mine[2] = { 6, 2 };
int other[2] = { 2, 6 };

void cw(int n)
{
    int tmp = mag[n][7];
    for (int i = 7; i >= 1; i--)
        mag[n][i] = mag[n][i - 1];
    mag[n][0] = tmp;
}

void ccw(int n)
{
    int tmp = mag[n][0];
    for (int i = 0; i <= 6; i++)
        mag[n][i] = mag[n][i + 1];
    mag[n][7] = tmp;
}

void dfs(int cur, int dir)
{
    visit[cur] = true;
    for (int s = 0; s < 2; s++)
    {
        int nx = cur + dx[s];
        if (nx < 0 || nx > 3) continue;
        if (visit[nx]) continue;
        if (mag[cur][mine[s]] != mag[nx][other[s]])
            dfs(nx, dir * -1);
    }
    // 돌아오면서 회전
    if (dir == 1) cw(cur);
    else ccw(cur);
}

int main()
{
    int T;
    scanf("%d", &T);
    for (int tc = 1; tc <= T; tc++)
    {
        int K;
        scanf("%d", &K);
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 8; j++)
                scanf("%d", &mag[i][j]);

        for (int i = 0; i < K; i++)
        {
            int n, d;
            scanf("%d %d", &n, &d);
            memset(visit, 0, sizeof(visit));
            dfs(n - 1, d);
        }

        int ans = mag[0][0] + mag[1][0] * 2 + mag[2][0] * 4 + mag[3][0] * 8;
        printf("#%d %d\n", tc, ans);
    }
    return 0;
}
