#include <stdio.h>

int mag[5][8];

void cw(int n)
{
	int temp = mag[n][7];
	mag[n][7] = mag[n][6];
	mag[n][6] = mag[n][5];
	mag[n][5] = mag[n][4];
	mag[n][4] = mag[n][3];
	mag[n][3] = mag[n][2];
	mag[n][2] = mag[n][1];
	mag[n][1] = mag[n][0];
	mag[n][0] = temp;
}

void ccw(int n)
{
	int temp = mag[n][0];
	mag[n][0] = mag[n][1];
	mag[n][1] = mag[n][2];
	mag[n][2] = mag[n][3];
	mag[n][3] = mag[n][4];
	mag[n][4] = mag[n][5];
	mag[n][5] = mag[n][6];
	mag[n][6] = mag[n][7];
	mag[n][7] = temp;
}

void dolli(int n, int d)
{
	if (d == 1) cw(n);
	else ccw(n);
}

int main(void)
{
	int T, K, t, i, j, n, d, sum;
	int r1, l2, r2, l3, r3, l4;

	scanf("%d", &T);
	for (t = 1; t <= T; t++) {
		scanf("%d", &K);
		for (i = 1; i <= 4; i++)
			for (j = 0; j < 8; j++)
				scanf("%d", &mag[i][j]);

		for (i = 0; i < K; i++) {
			scanf("%d %d", &n, &d);
			/* 맞닿은 날 */
			r1 = mag[1][2];
			l2 = mag[2][6];
			r2 = mag[2][2];
			l3 = mag[3][6];
			r3 = mag[3][2];
			l4 = mag[4][6];

			dolli(n, d);
			if (n == 1) {
				if (r1 != l2) {
					dolli(2, -d);
					if (r2 != l3) {
						dolli(3, d);
						if (r3 != l4) dolli(4, -d);
					}
				}
			}
			if (n == 2) {
				if (l2 != r1) dolli(1, -d);
				if (r2 != l3) {
					dolli(3, -d);
					if (r3 != l4) dolli(4, d);
				}
			}
			if (n == 3) {
				if (l3 != r2) {
					dolli(2, -d);
					if (l2 != r1) dolli(1, d);
				}
				if (r3 != l4) dolli(4, -d);
			}
			if (n == 4) {
				if (l4 != r3) {
					dolli(3, -d);
					if (l3 != r2) {
						dolli(2, d);
						if (l2 != r1) dolli(1, -d);
					}
				}
			}
		}

		sum = mag[1][0] + 2 * mag[2][0] + 4 * mag[3][0] + 8 * mag[4][0];
		printf("#%d %d\n", t, sum);
	}
	return 0;
}
