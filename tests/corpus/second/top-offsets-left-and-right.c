#include <stdio.h>

int topni[1002][8];
int top[1002]; // 12시 위치
int move[1002];

int main(void)
{
	int n, k, i, j;
	int num, dir, cnt = 0;

	scanf("%d", &n);
	for (i = 1; i <= n; i++) {
		for (j = 0; j < 8; j++) {
			scanf("%1d", &topni[i][j]);
		}
	}

	scanf("%d", &k);
	for (j = 0; j < k; j++) {
		scanf("%d %d", &num, &dir);
		for (i = 1; i <= n; i++) move[i] = 0;
		move[num] = dir;

		// 왼쪽
		for (i = num - 1; i >= 1; i--) {
			int me = topni[i][(top[i] + 2) % 8];
			int you = topni[i + 1][(top[i + 1] + 6) % 8];
			if (me != you) {
				if (move[i + 1] == 1) move[i] = -1;
				else move[i] = 1;
			}
			else break;
		}

		// 오른쪽
		for (i = num + 1; i <= n; i++) {
			int me = topni[i][(top[i] + 6) % 8];
			int you = topni[i - 1][(top[i - 1] + 2) % 8];
			if (me != you) {
				if (move[i - 1] == 1) move[i] = -1;
				else move[i] = 1;
			}
			else break;
		}

		for (i = 1; i <= n; i++) {
			if (move[i] == 1) {
				top[i]--;
				if (top[i] < 0) top[i] = 7;
			}
			else if (move[i] == -1) {
				top[i]++;
				if (top[i] > 7) top[i] = 0;
			}
		}
	}

	for (i = 1; i <= n; i++) {
		if (topni[i][top[i]] == 1) cnt++;
	}
	printf("%d\n", cnt);
	return 0;
}
