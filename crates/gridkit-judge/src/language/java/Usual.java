import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

/** Compiling this loads the parts of javac that a usual solution needs. It is never run. */
class Usual {
    static class Cell implements Comparable<Cell> {
        int row;

        @Override
        public int compareTo(Cell other) {
            return row == other.row ? 0 : row - other.row;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[][] grid = {{Integer.parseInt(in.readLine())}};
        List<Cell> cells = new ArrayList<>();
        cells.sort((a, b) -> a.compareTo(b));
        for (Cell cell : cells) {
            switch (cell.row) {
                case 0:
                    continue;
                default:
                    System.out.println("#" + grid[0][0]++);
            }
        }
    }
}
