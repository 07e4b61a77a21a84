import java.util.*;

public class Main {
    static int n;
    static int[][] room;

    static int count(int r, int c, Set<Integer> wanted) {
        int count = 0;
        for (int[] s : new int[][] {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}})
            if (s[0] >= 0 && s[0] < n && s[1] >= 0 && s[1] < n && wanted.contains(room[s[0]][s[1]])) count++;
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        room = new int[n][n];
        Map<Integer, Set<Integer>> likes = new HashMap<>();
        for (int turn = 0; turn < n * n; turn++) {
            int student = in.nextInt(), best = -1, seat = 0;
            likes.put(student, new HashSet<>(Arrays.asList(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt())));
            for (int i = 0; i < n * n; i++) {
                if (room[i / n][i % n] != 0) continue;
                int rank = 5 * count(i / n, i % n, likes.get(student)) + count(i / n, i % n, Collections.singleton(0));
                if (rank > best) { best = rank; seat = i; }
            }
            room[seat / n][seat % n] = student;
        }
        int sum = 0;
        for (int i = 0; i < n * n; i++) sum += (int) Math.pow(10, count(i / n, i % n, likes.get(room[i / n][i % n]))) / 10;
        System.out.println(sum);
    }
}
