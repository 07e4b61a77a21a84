/* What a program with switches calls. editing.rs describes the functions. It is C and C++ alike.

   GRIDKIT_RUN holds the most steps, and then each switch that is on with its position. A run with no
   switch on writes its steps and its lines to dev/effort. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MOST_SWITCHES = 1 << 15, MOST_LINES = 1 << 17 };

static int is_started, is_edited;
static long long steps, most_steps;
static short positions[MOST_SWITCHES];
static char lines[MOST_LINES];

static void write_effort(void) {
    FILE *file = is_edited ? NULL : fopen("dev/effort", "w");
    int line;
    if (!file) return;
    fprintf(file, "%.0f ", (double)steps);
    for (line = 0; line < MOST_LINES; line++) {
        if (lines[line]) fprintf(file, "%d,", line);
    }
    fclose(file);
}

/* Leaving at once also spares Windows its slow report of a crash. */
static void fail(int signal_number) {
    write_effort();
    _Exit(signal_number);
}

/* A global's value may ask for a switch before any constructor of ours has run. */
static void start(void) {
    char *rest = getenv("GRIDKIT_RUN");
    is_started = 1;
    most_steps = (long long)strtod(rest, &rest);
    while (*rest) {
        long number = strtol(rest, &rest, 10);
        positions[number % MOST_SWITCHES] = (short)strtol(rest, &rest, 10);
        is_edited = 1;
    }
    atexit(write_effort);
    signal(SIGSEGV, fail);
    signal(SIGFPE, fail);
    signal(SIGILL, fail);
    signal(SIGABRT, fail);
}

int gridkit_at(int number) {
    if (!is_started) start();
    return positions[number];
}

int gridkit_tick(void) {
    if (!is_started) start();
    if (++steps > most_steps) fail(1);
    return 1;
}

void gridkit_hit(int line) { lines[line] = 1; }

#ifdef __cplusplus
}
#endif
