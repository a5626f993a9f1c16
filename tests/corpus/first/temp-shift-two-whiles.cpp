#include <iostream>
#include <string>
using namespace std;

int T, K;
string wheel[1002];
int state[1002]; // 1 시계, -1 반시계, 0 정지

int main()
{
    cin >> T;
    for (int i = 1; i <= T; i++) cin >> wheel[i];
    cin >> K;

    for (int k = 0; k < K; k++)
    {
        int num, dir;
        cin >> num >> dir;
        for (int i = 0; i <= T; i++) state[i] = 0;
        state[num] = dir;

        int l = num;
        while (l > 1)
        {
            if (wheel[l][6] != wheel[l - 1][2]) state[l - 1] = -state[l];
            else break;
            l--;
        }

        int r = num;
        while (r < T)
        {
            if (wheel[r][2] != wheel[r + 1][6]) state[r + 1] = -state[r];
            else break;
            r++;
        }

        for (int i = 1; i <= T; i++)
        {
            if (state[i] == 1)
            {
                char temp = wheel[i][7];
                for (int j = 6; j >= 0; j--) wheel[i][j + 1] = wheel[i][j];
                wheel[i][0] = temp;
            }
            else if (state[i] == -1)
            {
                char temp = wheel[i][0];
                for (int j = 1; j < 8; j++) wheel[i][j - 1] = wheel[i][j];
                wheel[i][7] = temp;
            }
        }
    }

    int cnt = 0;
    for (int i = 1; i <= T; i++)
    {
        if (wheel[i][0] == '1') cnt++;
    }
    cout << cnt << "\n";
    return 0;
}
