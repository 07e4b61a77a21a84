import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Solution {
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};
    static List<int[]> clouds = new ArrayList<>();
    static StringBuilder printed = new StringBuilder();
    static int[][] water;
    static int n;

    static void play(int d, int s) {
        boolean[][] wet = new boolean[n + 2][n + 2];
        for (int[] cloud : clouds) {
            cloud[0] = Math.floorMod(cloud[0] - 1 + DR[d] * s, n) + 1;
            cloud[1] = Math.floorMod(cloud[1] - 1 + DC[d] * s, n) + 1;
            wet[cloud[0]][cloud[1]] = true;
            water[cloud[0]][cloud[1]]++;
        }
        for (int[] cloud : clouds) {
            for (int k = 1; k < 8; k += 2) {
                if (water[cloud[0] + DR[k]][cloud[1] + DC[k]] > 0) water[cloud[0]][cloud[1]]++;
            }
        }
        clouds = new ArrayList<>();
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (water[r][c] >= 2 && !wet[r][c]) {
                    water[r][c] -= 2;
                    clouds.add(new int[] {r, c});
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int t = 1; t <= cases; t++) {
            clouds.clear(); // reset
            n = in.nextInt();
            int m = in.nextInt();
            water = new int[n + 2][n + 2];
            for (int i = 0; i < n * n; i++) water[i / n + 1][i % n + 1] = in.nextInt();
            for (int i = 0; i < 4; i++) clouds.add(new int[] {n - i / 2, 1 + i % 2});
            while (m-- > 0) play(in.nextInt() - 1, in.nextInt());
            int total = 0;
            for (int[] row : water) for (int amount : row) total += amount;
            printed.append('#').append(t).append(' ').append(total).append('\n');
        }
        System.out.print(printed);
    }
}
