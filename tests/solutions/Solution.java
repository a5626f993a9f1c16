import java.io.*;
import java.util.*;

/** A plain solution to all three formats. It is also the benchmark's baseline. */
public class Solution {
    static final boolean COUNTS_GEARS = false, MANY_CASES = false;

    static void turn(int[] teeth, int direction) {
        if (direction == 1) {
            int last = teeth[7];
            for (int i = 7; i > 0; i--) teeth[i] = teeth[i - 1];
            teeth[0] = last;
        } else if (direction == -1) {
            int first = teeth[0];
            for (int i = 0; i < 7; i++) teeth[i] = teeth[i + 1];
            teeth[7] = first;
        }
    }

    static void rotate(int[][] gears, int chosen, int direction) {
        int[] turns = new int[gears.length];
        turns[chosen] = direction;
        for (int side = -1; side <= 1; side += 2) {
            int way = direction;
            for (int gear = chosen; gear + side >= 0 && gear + side < gears.length; gear += side) {
                int left = Math.min(gear, gear + side);
                if (gears[left][2] == gears[left + 1][6]) break;
                way = -way;
                turns[gear + side] = way;
            }
        }
        for (int gear = 0; gear < gears.length; gear++) turn(gears[gear], turns[gear]);
    }

    static int solve(BufferedReader in) throws IOException {
        int size = COUNTS_GEARS || MANY_CASES ? Integer.parseInt(in.readLine()) : 4;
        int[][] gears = new int[COUNTS_GEARS ? size : 4][8];
        for (int[] teeth : gears) {
            String row = in.readLine();
            StringTokenizer poles = new StringTokenizer(row);
            for (int i = 0; i < 8; i++) teeth[i] = MANY_CASES ? Integer.parseInt(poles.nextToken()) : row.charAt(i) - '0';
        }
        for (int left = MANY_CASES ? size : Integer.parseInt(in.readLine()); left > 0; left--) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int gear = Integer.parseInt(words.nextToken());
            rotate(gears, gear - 1, Integer.parseInt(words.nextToken()));
        }
        int score = 0;
        for (int gear = 0; gear < gears.length; gear++) score += gears[gear][0] * (COUNTS_GEARS ? 1 : 1 << gear);
        return score;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int cases = MANY_CASES ? Integer.parseInt(in.readLine()) : 1;
        for (int number = 1; number <= cases; number++) {
            if (MANY_CASES) out.append('#').append(number).append(' ');
            out.append(solve(in)).append('\n');
        }
        System.out.print(out);
    }
}
