import java.util.LinkedList;
import java.util.Scanner;

public class Solution {
	static LinkedList<Integer> one, two, three, four;

	static LinkedList<Integer> read(Scanner sc) {
		LinkedList<Integer> list = new LinkedList<>();
		for (int i = 0; i < 8; i++) {
			list.add(sc.nextInt());
		}
		return list;
	}

	static void turn(LinkedList<Integer> list, int dir) {
		if (dir == 1) { // 시계방향
			list.addFirst(list.removeLast());
		} else { // 반시계방향
			list.addLast(list.removeFirst());
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			int K = sc.nextInt();
			one = read(sc);
			two = read(sc);
			three = read(sc);
			four = read(sc);

			for (int k = 0; k < K; k++) {
				int no = sc.nextInt();
				int dir = sc.nextInt();
				boolean c12 = !one.get(2).equals(two.get(6));
				boolean c23 = !two.get(2).equals(three.get(6));
				boolean c34 = !three.get(2).equals(four.get(6));

				switch (no) {
				case 1:
					turn(one, dir);
					if (c12) {
						turn(two, -dir);
					}
					if (c12 && c23) {
						turn(three, dir);
					}
					if (c12 && c23 && c34) {
						turn(four, -dir);
					}
					break;
				case 2:
					turn(two, dir);
					if (c12) {
						turn(one, -dir);
					}
					if (c23) {
						turn(three, -dir);
					}
					if (c23 && c34) {
						turn(four, dir);
					}
					break;
				case 3:
					turn(three, dir);
					if (c34) {
						turn(four, -dir);
					}
					if (c23) {
						turn(two, -dir);
					}
					if (c23 && c12) {
						turn(one, dir);
					}
					break;
				case 4:
					turn(four, dir);
					if (c34) {
						turn(three, -dir);
					}
					if (c34 && c23) {
						turn(two, dir);
					}
					if (c34 && c23 && c12) {
						turn(one, -dir);
					}
					break;
				}
			}

			int score = 0;
			if (one.get(0) == 1) score += 1;
			if (two.get(0) == 1) score += 2;
			if (three.get(0) == 1) score += 4;
			if (four.get(0) == 1) score += 8;
			System.out.println("#" + tc + " " + score);
		}
		sc.close();
	}
}
