import java.io.*;
import java.util.*;

public class Solution {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st;
        LinkedList<Integer> A = new LinkedList<>();
        LinkedList<Integer> B = new LinkedList<>();
        LinkedList<Integer> C = new LinkedList<>();
        LinkedList<Integer> D = new LinkedList<>();

        int T = Integer.parseInt(br.readLine().trim());
        for (int tc = 1; tc <= T; tc++) {
            A.clear();
            B.clear();
            C.clear();
            D.clear();
            int K = Integer.parseInt(br.readLine().trim());
            st = new StringTokenizer(br.readLine());
            for (int i = 0; i < 8; i++) A.add(Integer.parseInt(st.nextToken()));
            st = new StringTokenizer(br.readLine());
            for (int i = 0; i < 8; i++) B.add(Integer.parseInt(st.nextToken()));
            st = new StringTokenizer(br.readLine());
            for (int i = 0; i < 8; i++) C.add(Integer.parseInt(st.nextToken()));
            st = new StringTokenizer(br.readLine());
            for (int i = 0; i < 8; i++) D.add(Integer.parseInt(st.nextToken()));

            for (int k = 0; k < K; k++) {
                st = new StringTokenizer(br.readLine());
                int no = Integer.parseInt(st.nextToken());
                int dir = Integer.parseInt(st.nextToken());
                int da = 0, db = 0, dc = 0, dd = 0; // 자석별 회전 방향

                if (no == 1) {
                    da = dir;
                    if (A.get(2) + B.get(6) == 1) db = -da;
                    if (B.get(2) + C.get(6) == 1) dc = -db;
                    if (C.get(2) + D.get(6) == 1) dd = -dc;
                } else if (no == 2) {
                    db = dir;
                    if (A.get(2) + B.get(6) == 1) da = -db;
                    if (B.get(2) + C.get(6) == 1) dc = -db;
                    if (C.get(2) + D.get(6) == 1) dd = -dc;
                } else if (no == 3) {
                    dc = dir;
                    if (C.get(2) + D.get(6) == 1) dd = -dc;
                    if (B.get(2) + C.get(6) == 1) db = -dc;
                    if (A.get(2) + B.get(6) == 1) da = -db;
                } else {
                    dd = dir;
                    if (C.get(2) + D.get(6) == 1) dc = -dd;
                    if (B.get(2) + C.get(6) == 1) db = -dc;
                    if (A.get(2) + B.get(6) == 1) da = -db;
                }

                // 회전
                if (da == 1) {
                    A.addFirst(A.pollLast());
                } else if (da == -1) {
                    A.addLast(A.pollFirst());
                }
                if (db == 1) {
                    B.addFirst(B.pollLast());
                } else if (db == -1) {
                    B.addLast(B.pollFirst());
                }
                if (dc == 1) {
                    C.addFirst(C.pollLast());
                } else if (dc == -1) {
                    C.addLast(C.pollFirst());
                }
                if (dd == 1) {
                    D.addFirst(D.pollLast());
                } else if (dd == -1) {
                    D.addLast(D.pollFirst());
                }
            }

            int result = 0;
            if (A.get(0) == 1) result += 1;
            if (B.get(0) == 1) result += 2;
            if (C.get(0) == 1) result += 4;
            if (D.get(0) == 1) result += 8;
            System.out.println("#" + tc + " " + result);
        }
    }
}
