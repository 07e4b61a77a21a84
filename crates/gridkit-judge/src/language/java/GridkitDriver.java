import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/**
 * Calls the learner's method with the grids on standard input, one JSON array a line, and writes what
 * it returns to a file. The arguments name the class and the method, which reflection reaches in any
 * package.
 */
public class GridkitDriver {
    public static void main(String[] args) throws Throwable {
        Object[] grids = new BufferedReader(new InputStreamReader(System.in)).lines()
                .map(GridkitDriver::grid).toArray();
        Class<?>[] types = new Class<?>[grids.length];
        Arrays.fill(types, int[][].class);
        try {
            Class<?> solution = Class.forName(args[0]);
            Constructor<?> constructor = solution.getDeclaredConstructor();
            Method method = solution.getDeclaredMethod(args[1], types);
            constructor.setAccessible(true);
            method.setAccessible(true);
            write(described(method.invoke(constructor.newInstance(), grids)));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } catch (ReflectiveOperationException missing) {
            write("missing");
            System.exit(1);
        }
    }

    private static int[][] grid(String line) {
        return Arrays.stream(line.substring(2, line.length() - 2).split("\\],\\["))
                .map(row -> Arrays.stream(row.split(",")).mapToInt(Integer::parseInt).toArray())
                .toArray(int[][]::new);
    }

    private static String described(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return "float\n" + value;
        }
        if (value instanceof Number) {
            return "integer\n" + value;
        }
        String listed = Arrays.deepToString(new Object[] {value});
        String shown = listed.substring(1, listed.length() - 1);
        String type = value == null ? "null" : value.getClass().getSimpleName();
        return type + "\n" + (value instanceof String ? '"' + shown + '"' : shown);
    }

    private static void write(String returned) throws IOException {
        Files.write(Paths.get("dev", "return"), returned.getBytes(StandardCharsets.UTF_8));
    }
}
