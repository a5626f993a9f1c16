import java.util.Scanner;

public class Main {
	static int[] one = new int[8];
	static int[] two = new int[8];
	static int[] three = new int[8];
	static int[] four = new int[8];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		String s1 = sc.next();
		String s2 = sc.next();
		String s3 = sc.next();
		String s4 = sc.next();
		for (int i = 0; i < 8; i++) {
			one[i] = s1.charAt(i) - '0';
			two[i] = s2.charAt(i) - '0';
			three[i] = s3.charAt(i) - '0';
			four[i] = s4.charAt(i) - '0';
		}

		int K = sc.nextInt();
		for (int k = 0; k < K; k++) {
			int num = sc.nextInt();
			int dir = sc.nextInt();
			boolean f1 = false, f2 = false, f3 = false;
			if (one[2] != two[6]) f1 = true;
			if (two[2] != three[6]) f2 = true;
			if (three[2] != four[6]) f3 = true;

			switch (num) {
			case 1:
				rotate(one, dir);
				if (f1) {
					rotate(two, -dir);
				}
				if (f1 && f2) {
					rotate(three, dir);
				}
				if (f1 && f2 && f3) {
					rotate(four, -dir);
				}
				break;
			case 2:
				rotate(two, dir);
				if (f1) {
					rotate(one, -dir);
				}
				if (f2) {
					rotate(three, -dir);
				}
				if (f2 && f3) {
					rotate(four, dir);
				}
				break;
			case 3:
				rotate(three, dir);
				if (f3) {
					rotate(four, -dir);
				}
				if (f2) {
					rotate(two, -dir);
				}
				if (f2 && f1) {
					rotate(one, dir);
				}
				break;
			case 4:
				rotate(four, dir);
				if (f3) {
					rotate(three, -dir);
				}
				if (f3 && f2) {
					rotate(two, dir);
				}
				if (f3 && f2 && f1) {
					rotate(one, -dir);
				}
				break;
			}
		}

		int sum = one[0] + two[0] * 2 + three[0] * 4 + four[0] * 8;
		System.out.println(sum);
	}

	static void rotate(int[] arr, int dir) {
		if (dir == 1) { // 시계
			int tmp = arr[7];
			for (int i = 7; i > 0; i--) {
				arr[i] = arr[i - 1];
			}
			arr[0] = tmp;
		} else { // 반시계
			int tmp = arr[0];
			for (int i = 0; i < 7; i++) {
				arr[i] = arr[i + 1];
			}
			arr[7] = tmp;
		}
	}
}
