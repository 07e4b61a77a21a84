package gridkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes down each line that runs and each change to a grid. plan.rs describes the request and the trace. */
public final class Tracer {
    /** Room for a border around the grid, and to tell that from an oversized array. */
    private static final int MARGIN = 3;
    /** Enough to count the things in a list. */
    private static final int MOST_PARTS = 64;
    private static final int DEEPEST = 5;

    private static final int[] REQUEST = request();
    private static final int HEIGHT = REQUEST[0];
    private static final int WIDTH = REQUEST[1];
    private static final StringBuilder EVENTS = new StringBuilder();
    private static final Map<String, Object> VARIABLES = new LinkedHashMap<>();
    private static final Map<String, Long> FINGERPRINTS = new HashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static int linesLeft = REQUEST[2];

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> write(EVENTS.append("end"))));
    }

    private Tracer() {}

    public static synchronized void tick(int line) {
        EVENTS.append(line).append('\n');
        if (--linesLeft == 0) {
            write(EVENTS);
            Runtime.getRuntime().halt(0);
        }
    }

    public static synchronized void bind(String name, Object value) {
        if (value instanceof Object[] || value instanceof List) {
            VARIABLES.put(name, value);
        }
    }

    public static synchronized void check(int line) {
        for (Map.Entry<String, Object> variable : VARIABLES.entrySet()) {
            Object grid = variable.getValue();
            if (length(grid) >= HEIGHT && length(part(grid, HEIGHT - 1)) >= WIDTH) {
                Long now = visit(grid, 0, null);
                if (!now.equals(FINGERPRINTS.put(variable.getKey(), now))) {
                    visit(grid, 0, EVENTS.append(line).append(' ').append(variable.getKey()).append(' '));
                    EVENTS.append('\n');
                }
            }
        }
    }

    /** Returns a fingerprint of `value`, and writes it to `json` unless that is null. */
    private static long visit(Object value, int depth, StringBuilder json) {
        int length = depth < DEEPEST ? length(value) : -1;
        if (length < 0) {
            Long number = number(value);
            if (json != null) {
                json.append(number);
            }
            return number == null ? Long.MIN_VALUE : number;
        }
        int shown = Math.min(length, depth == 0 ? HEIGHT + MARGIN : depth == 1 ? WIDTH + MARGIN : MOST_PARTS);
        long fingerprint = shown;
        for (int index = 0; index < shown; index++) {
            if (json != null) {
                json.append(index == 0 ? '[' : ',');
            }
            fingerprint = (fingerprint + visit(part(value, index), depth + 1, json)) * 0x9E3779B97F4A7C15L;
            fingerprint ^= fingerprint >>> 29;
        }
        if (json != null) {
            json.append(shown == 0 ? "[]" : "]");
        }
        return fingerprint;
    }

    private static Long number(Object value) {
        if (value instanceof Boolean) {
            return (Boolean) value ? 1L : 0L;
        }
        return value instanceof Number ? Long.valueOf(((Number) value).longValue()) : null;
    }

    /** How many parts an array, a collection or one of the learner's objects has, or else -1. */
    private static int length(Object value) {
        if (value == null || value instanceof Number) {
            return -1;
        }
        if (value.getClass().isArray()) {
            return Array.getLength(value);
        }
        if (value instanceof Collection) {
            return ((Collection<?>) value).size();
        }
        return value.getClass().getClassLoader() == Tracer.class.getClassLoader() ? fields(value).size() : -1;
    }

    private static Object part(Object value, int index) {
        if (value instanceof int[]) {
            return ((int[]) value)[index];
        }
        if (value instanceof Object[]) {
            return ((Object[]) value)[index];
        }
        if (value instanceof List) {
            return ((List<?>) value).get(index);
        }
        if (value instanceof Collection) {
            return ((Collection<?>) value).toArray()[index];
        }
        try {
            return value.getClass().isArray() ? Array.get(value, index) : fields(value).get(index).get(value);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    private static List<Field> fields(Object value) {
        return FIELDS.computeIfAbsent(value.getClass(), type -> {
            List<Field> fields = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
            fields.removeIf(it -> Modifier.isStatic(it.getModifiers()) || it.isSynthetic() || !it.trySetAccessible());
            return fields;
        });
    }

    private static int[] request() {
        try {
            String[] numbers = Files.readString(Path.of("dev", "trace-request")).trim().split(" ");
            return Arrays.stream(numbers).mapToInt(Integer::parseInt).toArray();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void write(CharSequence events) {
        try {
            Files.writeString(Path.of("dev", "trace"), events);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
