package gridkit;

import java.util.BitSet;

/** What a program with switches calls. editing.rs describes the functions. */
public final class Switches {
    static int[] positions = new int[0];
    static volatile long mostSteps;
    static long steps;
    static final BitSet LINES = new BitSet();

    private Switches() {}

    public static int at(int number) {
        return number < positions.length ? positions[number] : 0;
    }

    /** A thread cannot be stopped from outside. */
    public static boolean tick() {
        if (++steps > mostSteps) {
            throw new Exit(1);
        }
        return true;
    }

    public static void hit(int line) {
        LINES.set(line);
    }

    /** Takes the place of the real one, which would end all runs. */
    public static final class System {
        private System() {}

        public static void exit(int status) {
            throw new Exit(status);
        }
    }

    static final class Exit extends Error {
        private static final long serialVersionUID = 1;
        final int status;

        Exit(int status) {
            super(null, null, false, false);
            this.status = status;
        }
    }
}
