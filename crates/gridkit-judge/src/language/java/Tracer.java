package gridkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes down each line that runs and each change to a variable. plan.rs describes the request and the trace. */
public final class Tracer {
    private static final int MARGIN = 4;
    private static final int MOST_PARTS = 64;
    private static final int MOST_FIELDS = 6;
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
        // A lambda would cost each run a fifth of its time.
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                write(EVENTS.append("end"));
            }
        });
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
        boolean isLasting = name.startsWith("/") || name.startsWith("main/");
        if (value instanceof Object[] || value instanceof List || isLasting && length(value) >= 0) {
            VARIABLES.put(name, value);
        }
    }

    public static synchronized void total(int line, String name, long value) {
        EVENTS.append(line).append(' ').append(name).append(' ').append(value).append('\n');
    }

    /** A string or a fraction may be added to as well. */
    public static void total(int line, String name, Object value) {
        if (value instanceof Integer || value instanceof Long) {
            total(line, name, ((Number) value).longValue());
        }
    }

    public static synchronized void check(int line) {
        for (Map.Entry<String, Object> variable : VARIABLES.entrySet()) {
            String name = variable.getKey();
            Object value = variable.getValue();
            boolean isLasting = name.charAt(0) == '/' || name.startsWith("main/");
            if (isLasting || length(value) >= HEIGHT && length(part(value, HEIGHT - 1)) >= WIDTH) {
                Long now = visit(value, 0, null);
                if (!now.equals(FINGERPRINTS.put(name, now))) {
                    visit(value, 0, EVENTS.append(line).append(' ').append(name).append(' '));
                    EVENTS.append('\n');
                }
            }
        }
    }

    /** Returns a fingerprint of `value`, and writes it to `json` unless that is null. */
    private static long visit(Object held, int depth, StringBuilder json) {
        Object value = held instanceof Map ? ((Map<?, ?>) held).entrySet().toArray()
                : held instanceof Collection ? ((Collection<?>) held).toArray() : held;
        int length = depth < DEEPEST ? length(value) : -1;
        if (length < 0) {
            Long number = number(value);
            if (json != null) {
                json.append(number);
            }
            return number == null ? Long.MIN_VALUE : number;
        }
        int shown = length == 0 ? 0 : Math.min(length, mostParts(value, depth));
        long fingerprint = shown;
        for (int index = 0; index < shown; index++) {
            if (json != null) {
                json.append(index == 0 ? '[' : ',');
            }
            long inner = json == null && value instanceof int[] ? ((int[]) value)[index] : visit(part(value, index), depth + 1, json);
            fingerprint = (fingerprint + inner) * 0x9E3779B97F4A7C15L;
            fingerprint ^= fingerprint >>> 29;
        }
        if (json != null) {
            json.append(shown == 0 ? "[]" : "]");
        }
        return fingerprint;
    }

    private static int mostParts(Object value, int depth) {
        if (depth > 0) {
            return depth == 1 ? Math.max(WIDTH + MARGIN, MOST_FIELDS + 1) : MOST_PARTS;
        }
        int first = length(part(value, 0));
        if (first > MOST_FIELDS) {
            return HEIGHT + MARGIN;
        }
        return Math.max(MOST_PARTS, first < 0 ? HEIGHT * WIDTH + 1 : 0);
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
        if (value instanceof Map) {
            return ((Map<?, ?>) value).size();
        }
        if (value instanceof Map.Entry) {
            return 2;
        }
        return value.getClass().getClassLoader() == Tracer.class.getClassLoader() ? fields(value).size() : -1;
    }

    private static Object part(Object value, int index) {
        if (value instanceof Object[]) {
            return ((Object[]) value)[index];
        }
        if (value instanceof List) {
            return ((List<?>) value).get(index);
        }
        if (value instanceof Map.Entry) {
            return index == 0 ? ((Map.Entry<?, ?>) value).getKey() : ((Map.Entry<?, ?>) value).getValue();
        }
        try {
            return value.getClass().isArray() ? Array.get(value, index) : fields(value).get(index).get(value);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    private static List<Field> fields(Object value) {
        List<Field> fields = FIELDS.get(value.getClass());
        if (fields == null) {
            fields = new ArrayList<>();
            for (Field field : value.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            FIELDS.put(value.getClass(), fields);
        }
        return fields;
    }

    private static int[] request() {
        try {
            String[] words = Files.readAllLines(Paths.get("dev", "trace-request")).get(0).split(" ");
            return new int[] {Integer.parseInt(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2])};
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void write(CharSequence events) {
        try {
            Files.write(Paths.get("dev", "trace"), events.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
