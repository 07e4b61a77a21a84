import java.util.*;

class Solution {
    public int solution(int[][] game_board, int[][] table) {
        List<String> pieces = shapes(table, 1);
        System.out.print("조각: " + pieces.size());
        int filled = 0;
        for (String hole : shapes(game_board, 0)) if (pieces.remove(hole)) filled += hole.split(",").length;
        return filled;
    }

    List<String> shapes(int[][] grid, int value) {
        List<String> found = new ArrayList<>();
        for (int i = 0; i < grid.length * grid.length; i++) {
            List<int[]> cells = new ArrayList<>();
            take(grid, value, i / grid.length, i % grid.length, cells);
            if (cells.isEmpty()) continue;
            TreeSet<String> forms = new TreeSet<>();
            for (int turn = 0; turn < 4; turn++) {
                cells.replaceAll(cell -> new int[] {cell[1], -cell[0]});
                int[] codes = cells.stream().mapToInt(cell -> cell[0] * 1000 + cell[1]).sorted().toArray();
                forms.add(Arrays.toString(Arrays.stream(codes).map(code -> code - codes[0]).toArray()));
            }
            found.add(forms.first());
        }
        return found;
    }

    void take(int[][] grid, int value, int r, int c, List<int[]> cells) {
        if (Math.min(r, c) < 0 || Math.max(r, c) >= grid.length || grid[r][c] != value) return;
        grid[r][c] = -1;
        cells.add(new int[] {r, c});
        for (int[] d : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) take(grid, value, r + d[0], c + d[1], cells);
    }
}
