#include <iostream>
#include <string>
using namespace std;

// 12시 톱니 = 7번 비트
int g[4];

int R(int n) { return (g[n] >> 5) & 1; }
int L(int n) { return (g[n] >> 1) & 1; }

void spin(int n, int d) {
	if (d == 1) {
		int low = g[n] & 1;
		g[n] = (g[n] >> 1) | (low << 7);
	}
	else {
		int high = g[n] >> 7;
		g[n] = ((g[n] << 1) & 255) | high;
	}
}

int main() {
	for (int i = 0; i < 4; i++) {
		string s;
		cin >> s;
		for (int j = 0; j < 8; j++) {
			g[i] = g[i] * 2 + (s[j] - '0');
		}
	}

	int k;
	cin >> k;
	while (k--) {
		int num, dir;
		cin >> num >> dir;

		bool a = R(0) ^ L(1);
		bool b = R(1) ^ L(2);
		bool c = R(2) ^ L(3);

		if (num == 1) {
			spin(0, dir);
			if (a) spin(1, -dir);
			if (a && b) spin(2, dir);
			if (a && b && c) spin(3, -dir);
		}
		else if (num == 2) {
			spin(1, dir);
			if (a) spin(0, -dir);
			if (b) spin(2, -dir);
			if (b && c) spin(3, dir);
		}
		else if (num == 3) {
			spin(2, dir);
			if (c) spin(3, -dir);
			if (b) spin(1, -dir);
			if (b && a) spin(0, dir);
		}
		else {
			spin(3, dir);
			if (c) spin(2, -dir);
			if (c && b) spin(1, dir);
			if (c && b && a) spin(0, -dir);
		}
	}

	int res = 0;
	for (int i = 0; i < 4; i++) {
		if (g[i] & 128) res |= 1 << i;
	}
	cout << res << "\n";
	return 0;
}
