import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Calls the learner's method with the grids on standard input, one JSON array a line. Reflection
 * reaches the class, which the first argument names, in any package.
 */
public class GridkitDriver {
    public static void main(String[] args) throws Throwable {
        Object[] grids = new BufferedReader(new InputStreamReader(System.in)).lines()
                .map(GridkitDriver::grid).toArray();
        Class<?>[] types = new Class<?>[grids.length];
        Arrays.fill(types, int[][].class);

        Class<?> solution = Class.forName(args[0]);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        Method method = solution.getDeclaredMethod("FUNCTION_NAME", types);
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            Object answer = method.invoke(constructor.newInstance(), grids);
            System.out.println("ANSWER_MARK " + answer);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static int[][] grid(String line) {
        return Arrays.stream(line.substring(2, line.length() - 2).split("\\],\\["))
                .map(row -> Arrays.stream(row.split(",")).mapToInt(Integer::parseInt).toArray())
                .toArray(int[][]::new);
    }
}
