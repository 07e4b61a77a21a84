import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Runs a program on many cases in one JVM. Each gets a class loader of its own, and so fresh static
 * fields. search/screen.rs describes the list of cases and the reply.
 *
 * <p>The arguments are the folder of the classes, the main class, and its own arguments.
 */
public class GridkitBatch {
    private static final int MOST_OUTPUT = 1 << 20;

    public static void main(String[] args) throws Exception {
        List<String> lines = Files.readAllLines(Paths.get("dev", "stdin"));
        String[] heading = lines.get(0).split(" ");
        long millis = (long) (1000 * Double.parseDouble(heading[0]));
        Path stopFile = Paths.get(heading[1]);
        PrintStream reply = System.out;
        List<Object> shared = sharedState();
        for (String line : lines.subList(1, lines.size())) {
            String[] folderAndAnswer = line.split(" ", 2);
            Path folder = Paths.get(folderAndAnswer[0], "dev");
            if (Files.exists(stopFile) || !folder.resolve("taken").toFile().createNewFile()) {
                continue;
            }
            long start = System.nanoTime();
            byte[] answer = run(args, Files.readAllBytes(folder.resolve("stdin")), millis);
            if (answer != null && heading[2].equals("dev/return")) {
                Path returned = Paths.get(heading[2]);
                answer = Files.exists(returned) ? Files.readAllBytes(returned) : null;
                Files.deleteIfExists(returned);
            }
            boolean passed = answer != null && shared.equals(sharedState()) && words(answer).equals(folderAndAnswer[1]);
            if (passed) {
                Files.write(Paths.get(folderAndAnswer[0], heading[2]), answer);
            }
            reply.println(folderAndAnswer[0] + (passed ? " 1 " : " 0 ") + (System.nanoTime() - start) / 1e9);
            if (!passed) {
                Files.write(stopFile, new byte[0]);
            }
        }
        reply.flush();
        Runtime.getRuntime().halt(0);
    }

    private static String words(byte[] answer) {
        return new String(answer, StandardCharsets.UTF_8).trim().replaceAll("\\s+", " ");
    }

    /** What a class loader does not renew, and a program might change. */
    private static List<Object> sharedState() {
        return Arrays.asList(
                System.getProperties().clone(),
                Locale.getDefault(),
                Thread.getDefaultUncaughtExceptionHandler(),
                Thread.currentThread().getThreadGroup().activeCount());
    }

    /** What it printed, or null unless all its threads end well and in time, with nothing left to flush. */
    private static byte[] run(String[] args, byte[] input, long millis) throws Exception {
        Output output = new Output();
        Output errors = new Output();
        Buffer buffer = new Buffer(output);
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(new PrintStream(buffer, true, "UTF-8"));
        System.setErr(new PrintStream(errors));
        URL[] classes = {Paths.get(args[0]).toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent())) {
            Threads threads = new Threads();
            new Thread(threads, () -> start(loader, args), "main").start();
            boolean isWhole = threads.endWell(millis) && buffer.isEmpty()
                    && output.size() < MOST_OUTPUT && errors.size() < MOST_OUTPUT;
            return isWhole ? output.toByteArray() : null;
        }
    }

    private static void start(ClassLoader loader, String[] args) {
        try {
            Method main = loader.loadClass(args[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static final class Threads extends ThreadGroup {
        private volatile boolean hasFailed;

        Threads() {
            super("case");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            hasFailed = true;
        }

        boolean endWell(long millis) throws InterruptedException {
            long deadline = System.nanoTime() + millis * 1_000_000;
            for (Thread[] alive = new Thread[1]; enumerate(alive) > 0; alive[0].join(10)) {
                // A real run would not wait for a daemon.
                if (alive[0].isDaemon() || System.nanoTime() > deadline) {
                    return false;
                }
            }
            return !hasFailed;
        }
    }

    /** A JVM has one behind System.out too, and does not flush it when it ends. */
    private static final class Buffer extends BufferedOutputStream {
        Buffer(OutputStream output) {
            super(output);
        }

        synchronized boolean isEmpty() {
            return count == 0;
        }
    }

    private static final class Output extends ByteArrayOutputStream {
        @Override
        public synchronized void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            super.write(bytes, start, Math.min(length, MOST_OUTPUT - size()));
        }
    }
}
