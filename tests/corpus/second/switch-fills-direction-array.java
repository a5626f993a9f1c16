import java.util.*;

public class Solution {
    static class Magnet {
        LinkedList<Integer> blade = new LinkedList<>();

        void clock() {
            blade.addFirst(blade.removeLast());
        }

        void counterClock() {
            blade.addLast(blade.removeFirst());
        }

        int at(int p) {
            return blade.get(p);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        Magnet[] m = new Magnet[5];

        for (int tc = 1; tc <= T; tc++) {
            int K = sc.nextInt();
            for (int i = 1; i <= 4; i++) {
                m[i] = new Magnet();
                for (int j = 0; j < 8; j++) {
                    m[i].blade.add(sc.nextInt());
                }
            }

            for (int k = 0; k < K; k++) {
                int no = sc.nextInt();
                int d = sc.nextInt();
                int[] turn = new int[5]; // 0: 정지, 1: 시계, -1: 반시계
                turn[no] = d;

                switch (no) {
                case 1:
                    if (m[1].at(2) != m[2].at(6)) {
                        turn[2] = -d;
                        if (m[2].at(2) != m[3].at(6)) {
                            turn[3] = d;
                            if (m[3].at(2) != m[4].at(6)) {
                                turn[4] = -d;
                            }
                        }
                    }
                    break;
                case 2:
                    if (m[2].at(6) != m[1].at(2)) {
                        turn[1] = -d;
                    }
                    if (m[2].at(2) != m[3].at(6)) {
                        turn[3] = -d;
                        if (m[3].at(2) != m[4].at(6)) {
                            turn[4] = d;
                        }
                    }
                    break;
                case 3:
                    if (m[3].at(2) != m[4].at(6)) {
                        turn[4] = -d;
                    }
                    if (m[3].at(6) != m[2].at(2)) {
                        turn[2] = -d;
                        if (m[2].at(6) != m[1].at(2)) {
                            turn[1] = d;
                        }
                    }
                    break;
                case 4:
                    if (m[4].at(6) != m[3].at(2)) {
                        turn[3] = -d;
                        if (m[3].at(6) != m[2].at(2)) {
                            turn[2] = d;
                            if (m[2].at(6) != m[1].at(2)) {
                                turn[1] = -d;
                            }
                        }
                    }
                    break;
                }

                for (int i = 1; i <= 4; i++) {
                    if (turn[i] == 1) {
                        m[i].clock();
                    } else if (turn[i] == -1) {
                        m[i].counterClock();
                    }
                }
            }

            int sum = 0;
            for (int i = 1; i <= 4; i++) {
                sum += m[i].at(0) * (int) Math.pow(2, i - 1);
            }
            System.out.println("#" + tc + " " + sum);
        }
        sc.close();
    }
}
