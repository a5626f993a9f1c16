#include <stdio.h>

int saw[1002][8];
int L[1002], R[1002];

int main(void)
{
	int t, k, i, j, num, dir, now, temp;
	int count = 0;

	scanf("%d", &t);
	for (i = 1; i <= t; i++)
		for (j = 0; j < 8; j++)
			scanf("%1d", &saw[i][j]);
	scanf("%d", &k);

	while (k > 0) {
		scanf("%d %d", &num, &dir);

		/* 맞닿은 극 저장 */
		for (i = 1; i <= t; i++) {
			L[i] = saw[i][6];
			R[i] = saw[i][2];
		}

		/* 자기 자신 */
		if (dir == 1) {
			temp = saw[num][7];
			for (j = 7; j >= 1; j--)
				saw[num][j] = saw[num][j - 1];
			saw[num][0] = temp;
		}
		else {
			temp = saw[num][0];
			for (j = 0; j <= 6; j++)
				saw[num][j] = saw[num][j + 1];
			saw[num][7] = temp;
		}

		/* 왼쪽 */
		now = dir;
		for (i = num - 1; i >= 1; i--) {
			if (R[i] == L[i + 1])
				break;
			now *= -1;
			if (now == 1) {
				temp = saw[i][7];
				for (j = 7; j >= 1; j--)
					saw[i][j] = saw[i][j - 1];
				saw[i][0] = temp;
			}
			else {
				temp = saw[i][0];
				for (j = 0; j <= 6; j++)
					saw[i][j] = saw[i][j + 1];
				saw[i][7] = temp;
			}
		}

		/* 오른쪽 */
		now = dir;
		for (i = num + 1; i <= t; i++) {
			if (L[i] == R[i - 1])
				break;
			now *= -1;
			if (now == 1) {
				temp = saw[i][7];
				for (j = 7; j >= 1; j--)
					saw[i][j] = saw[i][j - 1];
				saw[i][0] = temp;
			}
			else {
				temp = saw[i][0];
				for (j = 0; j <= 6; j++)
					saw[i][j] = saw[i][j + 1];
				saw[i][7] = temp;
			}
		}
		k--;
	}

	for (i = 1; i <= t; i++)
		if (saw[i][0] == 1)
			count++;
	printf("%d\n", count);
	return 0;
}
