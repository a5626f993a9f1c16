import java.io.*;
import java.util.*;

public class Main {
	static class Node {
		int idx, dir;

		Node(int idx, int dir) {
			this.idx = idx;
			this.dir = dir;
		}
	}

	static int T, K;
	static int[][] wheel;
	static boolean[] visited;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		T = Integer.parseInt(br.readLine().trim());
		wheel = new int[T + 1][8];
		for (int i = 1; i <= T; i++) {
			String line = br.readLine();
			for (int j = 0; j < 8; j++) {
				wheel[i][j] = line.charAt(j) - '0';
			}
		}

		K = Integer.parseInt(br.readLine().trim());
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int num = Integer.parseInt(st.nextToken());
			int dir = Integer.parseInt(st.nextToken());
			bfs(num, dir);
		}

		int count = 0;
		for (int i = 1; i <= T; i++) {
			if (wheel[i][0] == 1) count++;
		}
		System.out.println(count);
	}

	static void bfs(int num, int dir) {
		Queue<Node> q = new LinkedList<>();
		visited = new boolean[T + 1];
		q.offer(new Node(num, dir));
		visited[num] = true;

		while (!q.isEmpty()) {
			Node cur = q.poll();

			// 왼쪽 확인
			int left = cur.idx - 1;
			if (left >= 1 && !visited[left]) {
				if (wheel[left][2] != wheel[cur.idx][6]) {
					visited[left] = true;
					q.offer(new Node(left, -cur.dir));
				}
			}

			// 오른쪽 확인
			int right = cur.idx + 1;
			if (right <= T && !visited[right]) {
				if (wheel[right][6] != wheel[cur.idx][2]) {
					visited[right] = true;
					q.offer(new Node(right, -cur.dir));
				}
			}

			rotate(cur.idx, cur.dir);
		}
	}

	static void rotate(int n, int dir) {
		if (dir == 1) { // 시계 방향
			int temp = wheel[n][7];
			for (int i = 7; i > 0; i--) {
				wheel[n][i] = wheel[n][i - 1];
			}
			wheel[n][0] = temp;
		} else { // 반시계 방향
			int temp = wheel[n][0];
			for (int i = 0; i < 7; i++) {
				wheel[n][i] = wheel[n][i + 1];
			}
			wheel[n][7] = temp;
		}
	}
}
