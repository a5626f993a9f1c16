#include <iostream>
using namespace std;

int w[5][8];

// 시계 방향
void cw(int n) {
	int tmp = w[n][7];
	for (int i = 7; i > 0; i--) w[n][i] = w[n][i - 1];
	w[n][0] = tmp;
}

// 반시계 방향
void ccw(int n) {
	int tmp = w[n][0];
	for (int i = 0; i < 7; i++) w[n][i] = w[n][i + 1];
	w[n][7] = tmp;
}

int main() {
	for (int i = 1; i <= 4; i++) {
		for (int j = 0; j < 8; j++) {
			char ch;
			cin >> ch;
			w[i][j] = ch - '0';
		}
	}
	int k;
	cin >> k;
	while (k--) {
		int n, d;
		cin >> n >> d;
		bool ab = w[1][2] != w[2][6];
		bool bc = w[2][2] != w[3][6];
		bool cd = w[3][2] != w[4][6];

		if (n == 1 && d == 1) {
			cw(1);
			if (ab) {
				ccw(2);
				if (bc) {
					cw(3);
					if (cd) ccw(4);
				}
			}
		}
		else if (n == 1 && d == -1) {
			ccw(1);
			if (ab) {
				cw(2);
				if (bc) {
					ccw(3);
					if (cd) cw(4);
				}
			}
		}
		else if (n == 2 && d == 1) {
			cw(2);
			if (ab) ccw(1);
			if (bc) {
				ccw(3);
				if (cd) cw(4);
			}
		}
		else if (n == 2 && d == -1) {
			ccw(2);
			if (ab) cw(1);
			if (bc) {
				cw(3);
				if (cd) ccw(4);
			}
		}
		else if (n == 3 && d == 1) {
			cw(3);
			if (cd) ccw(4);
			if (bc) {
				ccw(2);
				if (ab) cw(1);
			}
		}
		else if (n == 3 && d == -1) {
			ccw(3);
			if (cd) cw(4);
			if (bc) {
				cw(2);
				if (ab) ccw(1);
			}
		}
		else if (n == 4 && d == 1) {
			cw(4);
			if (cd) {
				ccw(3);
				if (bc) {
					cw(2);
					if (ab) ccw(1);
				}
			}
		}
		else if (n == 4 && d == -1) {
			ccw(4);
			if (cd) {
				cw(3);
				if (bc) {
					ccw(2);
					if (ab) cw(1);
				}
			}
		}
	}
	int ans = w[1][0] + w[2][0] * 2 + w[3][0] * 4 + w[4][0] * 8;
	cout << ans << endl;
	return 0;
}
