package gridkit;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a program with switches many times in one JVM, each time with fresh static fields. experiment/trials.rs
 * describes the request and the reply.
 *
 * <p>The arguments are the folder of the classes, the main class, and its own arguments.
 */
public final class Trials {
    private static final int MOST_OUTPUT = 1 << 14;
    /** The first run loads the library's classes, and it is that of the likeliest edit. Steps end a loop anyway. */
    private static final long MILLIS_TO_WARM_UP = 2000;
    private static final Path RETURNED = Paths.get("dev", "return");
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static volatile boolean hasEndedWell;
    private static boolean isWarm;

    private Trials() {}

    public static void main(String[] args) throws Exception {
        List<String> requests = Files.readAllLines(Paths.get("dev", "stdin"));
        String[] heading = requests.get(0).split(" ");
        long deadline = System.nanoTime() + (long) (1e9 * Double.parseDouble(heading[0]));
        PrintStream reply = System.out;
        List<byte[]> cases = new ArrayList<>();
        reply.print("@start\n");
        reply.flush();
        for (String request : requests.subList(1, requests.size())) {
            String[] words = request.split(" ");
            if (System.nanoTime() > deadline) {
                break;
            } else if (words[0].equals("case")) {
                cases.add(request.substring("case ".length()).replace('\t', '\n').getBytes(StandardCharsets.UTF_8));
            } else if (words[0].equals("edit")) {
                setSwitches(words);
            } else if (words[0].equals("run")) {
                byte[] input = cases.get(Integer.parseInt(words[1]));
                if (heading[2].equals("1")) {
                    Files.write(Paths.get("input.txt"), input);
                }
                reply.print("\n@ran " + run(args, input, words, heading[1].equals("1")) + "\n");
                reply.flush();
            }
        }
        reply.print("\n@end\n");
        reply.flush();
        Runtime.getRuntime().halt(0);
    }

    /** They come in rising order, so the last is the highest. */
    private static void setSwitches(String[] words) {
        Switches.positions = new int[words.length > 2 ? Integer.parseInt(words[words.length - 2]) + 1 : 0];
        for (int at = 1; at + 1 < words.length; at += 2) {
            Switches.positions[Integer.parseInt(words[at])] = Integer.parseInt(words[at + 1]);
        }
    }

    private static String run(String[] args, byte[] input, String[] words, boolean isFunction) throws Exception {
        Output output = new Output();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output, true, "UTF-8"));
        System.setErr(new PrintStream(new Output()));
        Switches.steps = 0;
        Switches.mostSteps = Long.parseLong(words[3]);
        Switches.LINES.clear();
        hasEndedWell = false;
        long start = System.nanoTime();
        Thread thread = new Thread(() -> start(args), "main");
        thread.start();
        thread.join((isWarm ? 1 : MILLIS_TO_WARM_UP) + (long) (1000 * Double.parseDouble(words[2])));
        isWarm |= hasEndedWell;
        boolean isInTime = !thread.isAlive() && Switches.steps <= Switches.mostSteps;
        Switches.mostSteps = 0;
        thread.join(100);
        if (thread.isAlive()) {
            Runtime.getRuntime().halt(1);
        }
        String answer = isFunction ? returned() : output.toString("UTF-8");
        String lines = Switches.LINES.toString().replaceAll("[{} ]", "");
        return (hasEndedWell && isInTime ? "1 " : "0 ") + (System.nanoTime() - start) / 1e9 + " " + Switches.steps
                + " " + lines + " " + answer.replace('\t', ' ').replace('\r', '\t').replace('\n', '\t');
    }

    private static String returned() throws IOException {
        byte[] written = Files.exists(RETURNED) ? Files.readAllBytes(RETURNED) : new byte[0];
        Files.deleteIfExists(RETURNED);
        return new String(written, StandardCharsets.UTF_8).replaceFirst("^integer", "");
    }

    private static void start(String[] args) {
        try {
            Method main = new Loader(args[0]).loadClass(args[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
            hasEndedWell = true;
        } catch (InvocationTargetException thrown) {
            Throwable cause = thrown.getCause();
            hasEndedWell = cause instanceof Switches.Exit && ((Switches.Exit) cause).status == 0;
        } catch (ReflectiveOperationException | LinkageError failure) {
            hasEndedWell = false;
        }
    }

    /** Defines the learner's classes anew, and shares ours. */
    private static final class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            super(ClassLoader.getSystemClassLoader().getParent());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("gridkit.")) {
                return Class.forName(name);
            }
            try {
                if (!CLASSES.containsKey(name)) {
                    CLASSES.put(name, Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class")));
                }
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
            return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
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
