import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;

/**
 * Runs a program, and notes again and again which line of the learner's file is running. plan.rs describes the
 * request and the samples.
 *
 * <p>The arguments are the name of that file, the main class, and its own arguments.
 */
public class GridkitSampler {
    private static final int MILLIS_BETWEEN_SAMPLES = 3;

    public static void main(String[] args) throws Exception {
        double seconds = Double.parseDouble(Files.readAllLines(Paths.get("dev", "trace-request")).get(0));
        Thread sampler = new Thread(() -> sample(args[0], System.nanoTime() + (long) (1e9 * seconds)));
        sampler.setDaemon(true);
        sampler.start();
        Method main = Class.forName(args[1]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
    }

    private static void sample(String file, long end) {
        try (PrintStream samples = new PrintStream("dev/trace")) {
            while (System.nanoTime() < end) {
                Thread.sleep(MILLIS_BETWEEN_SAMPLES);
                for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
                    if (thread.getKey().getState() == Thread.State.RUNNABLE) {
                        // Time in a library counts for the line that called it.
                        Arrays.stream(thread.getValue())
                                .filter(frame -> file.equals(frame.getFileName()))
                                .findFirst()
                                .ifPresent(frame -> samples.println(frame.getLineNumber()));
                    }
                }
            }
        } catch (IOException | InterruptedException failure) {
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(0);
    }
}
