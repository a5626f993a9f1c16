import java.io.*;
import java.util.*;

public class Main {
    static class Move {
        int idx, dir;

        Move(int idx, int dir) {
            this.idx = idx;
            this.dir = dir;
        }
    }

    static int T;
    static char[][] topni;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        T = Integer.parseInt(br.readLine().trim());
        topni = new char[T + 1][8];
        for (int i = 1; i <= T; i++) {
            topni[i] = br.readLine().trim().toCharArray();
        }
        int K = Integer.parseInt(br.readLine().trim());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int idx = Integer.parseInt(st.nextToken());
            int dir = Integer.parseInt(st.nextToken());
            bfs(new Move(idx, dir));
        }
        int cnt = 0;
        for (int i = 1; i <= T; i++) {
            if (topni[i][0] == '1') cnt++;
        }
        System.out.println(cnt);
    }

    static void bfs(Move start) {
        boolean[] visited = new boolean[T + 2];
        Queue<Move> q = new ArrayDeque<>();
        q.offer(start);
        while (!q.isEmpty()) {
            Move cur = q.poll();
            visited[cur.idx] = true;
            int l = cur.idx - 1;
            int r = cur.idx + 1;
            // 왼쪽 톱니
            if (l >= 1 && !visited[l] && topni[l][2] != topni[cur.idx][6]) {
                q.offer(new Move(l, -cur.dir));
            }
            // 오른쪽 톱니
            if (r <= T && !visited[r] && topni[r][6] != topni[cur.idx][2]) {
                q.offer(new Move(r, -cur.dir));
            }
            rotate(cur);
        }
    }

    static void rotate(Move m) {
        char[] before = topni[m.idx].clone();
        for (int i = 0; i < 8; i++) {
            topni[m.idx][(i + m.dir + 8) % 8] = before[i];
        }
    }
}
