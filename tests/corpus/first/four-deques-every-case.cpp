#include <iostream>
#include <deque>
using namespace std;

deque<int> q1, q2, q3, q4;

void spin(deque<int>& q, int d) {
	if (d == 1) {
		int t = q.back();
		q.pop_back();
		q.push_front(t);
	}
	else {
		int t = q.front();
		q.pop_front();
		q.push_back(t);
	}
}

int main() {
	char ch;
	for (int i = 0; i < 8; i++) { cin >> ch; q1.push_back(ch - '0'); }
	for (int i = 0; i < 8; i++) { cin >> ch; q2.push_back(ch - '0'); }
	for (int i = 0; i < 8; i++) { cin >> ch; q3.push_back(ch - '0'); }
	for (int i = 0; i < 8; i++) { cin >> ch; q4.push_back(ch - '0'); }

	int k = 0;
	cin >> k;
	for (int t = 0; t < k; t++) {
		int n = 0, d = 0;
		cin >> n >> d;

		if (n == 1) {
			if (q1[2] == q2[6]) {
				spin(q1, d);
			}
			else if (q2[2] == q3[6]) {
				spin(q1, d); spin(q2, -d);
			}
			else if (q3[2] == q4[6]) {
				spin(q1, d); spin(q2, -d); spin(q3, d);
			}
			else {
				spin(q1, d); spin(q2, -d); spin(q3, d); spin(q4, -d);
			}
		}
		else if (n == 2) {
			// 왼쪽
			if (q1[2] != q2[6]) {
				spin(q1, -d);
			}
			// 오른쪽
			if (q2[2] == q3[6]) {
				spin(q2, d);
			}
			else if (q3[2] == q4[6]) {
				spin(q2, d); spin(q3, -d);
			}
			else {
				spin(q2, d); spin(q3, -d); spin(q4, d);
			}
		}
		else if (n == 3) {
			// 오른쪽
			if (q3[2] != q4[6]) {
				spin(q4, -d);
			}
			// 왼쪽
			if (q3[6] == q2[2]) {
				spin(q3, d);
			}
			else if (q2[6] == q1[2]) {
				spin(q3, d); spin(q2, -d);
			}
			else {
				spin(q3, d); spin(q2, -d); spin(q1, d);
			}
		}
		else if (n == 4) {
			if (q4[6] == q3[2]) {
				spin(q4, d);
			}
			else if (q3[6] == q2[2]) {
				spin(q4, d); spin(q3, -d);
			}
			else if (q2[6] == q1[2]) {
				spin(q4, d); spin(q3, -d); spin(q2, d);
			}
			else {
				spin(q4, d); spin(q3, -d); spin(q2, d); spin(q1, -d);
			}
		}
	}

	int ans = 0;
	if (q1[0] == 1) ans += 1;
	if (q2[0] == 1) ans += 2;
	if (q3[0] == 1) ans += 4;
	if (q4[0] == 1) ans += 8;
	cout << ans << endl;
	return 0;
}
