// Writes down each line that runs and each change to a variable. plan.rs describes the request and the trace.
// It has no constructors, since a global of the learner's may be bound before they would run.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tracer.hpp"

namespace gridkit {
enum { MARGIN = 4, MOST_PARTS = 64, MOST_FIELDS = 6, DEEPEST = 5, MOST_VARIABLES = 1024 };

struct Variable {
    const char* name;
    const void* value;
    void (*writer)(const void*);
    unsigned long long fingerprint;
};

static Variable variables[MOST_VARIABLES];
static int variable_count, height, width, lines_left;
static FILE* trace;

// Of the value that is being shown. It is first only summed, since it has seldom changed.
static unsigned long long fingerprint;
static bool is_writing;
static int depth, parts[DEEPEST + 2], first_row_parts, longest_row;

static void finish() { fputs("end", trace); }

static void crash(int signal_number) {
    fflush(trace);
    _Exit(signal_number);
}

static void start() {
    FILE* request = fopen("dev/trace-request", "r");
    if (!request || fscanf(request, "%d %d %d", &height, &width, &lines_left) != 3) _Exit(1);
    trace = fopen("dev/trace", "wb");
    atexit(finish);
    signal(SIGSEGV, crash);
    signal(SIGFPE, crash);
    signal(SIGILL, crash);
    signal(SIGABRT, crash);
}

void tick(int line) {
    if (!trace) start();
    fprintf(trace, "%d\n", line);
    if (--lines_left == 0) crash(0);
}

void add_total(int line, const char* name, long long value) { fprintf(trace, "%d %s %.0f\n", line, name, (double)value); }

static void add(long long number, const char* format) {
    fingerprint = (fingerprint + (unsigned long long)number + (unsigned char)*format) * 0x9E3779B97F4A7C15ULL;
    fingerprint ^= fingerprint >> 29;
    if (is_writing) fprintf(trace, format, parts[depth] ? "," : "", (double)number);
    parts[depth]++;
}

void add_number(long long number) { add(number, "%s%.0f"); }

void add_null() { add(1LL << 62, "%snull"); }

void open_list() {
    add(1LL << 61, "%s[");
    if (depth <= DEEPEST) parts[++depth] = 0;
    else _Exit(1);
}

void close_list() {
    if (depth == 2 && parts[1] == 1) first_row_parts = parts[2];
    if (depth == 2 && parts[2] > longest_row) longest_row = parts[2];
    fingerprint += (unsigned long long)parts[depth--];
    if (is_writing) fputc(']', trace);
}

bool has_room() {
    int most = depth >= DEEPEST ? 0 : MOST_PARTS;
    if (depth == 2) most = width + MARGIN > MOST_FIELDS ? width + MARGIN : MOST_FIELDS + 1;
    if (depth == 1 && first_row_parts > MOST_FIELDS) most = height + MARGIN;
    if (depth == 1 && first_row_parts < 0 && height * width >= most) most = height * width + 1;
    return parts[depth] < most;
}

static void walk(const Variable& variable, bool writes) {
    is_writing = writes;
    fingerprint = 0;
    depth = parts[0] = parts[1] = longest_row = 0;
    first_row_parts = -1;
    variable.writer(variable.value);
}

void check(int line) {
    if (!trace) start();
    for (int place = 0; place < variable_count && place < MOST_VARIABLES; place++) {
        Variable& variable = variables[place];
        walk(variable, false);
        bool is_lasting = variable.name[0] == '/' || !strncmp(variable.name, "main/", 5);
        if (fingerprint == variable.fingerprint || !(is_lasting || (parts[1] >= height && longest_row >= width))) continue;
        variable.fingerprint = fingerprint;
        fprintf(trace, "%d %s ", line, variable.name);
        walk(variable, true);
        fputc('\n', trace);
    }
}

int bind(const char* name, const void* value, void (*writer)(const void*)) {
    Variable variable = {name, value, writer, 0};
    if (variable_count < MOST_VARIABLES) variables[variable_count] = variable;
    return variable_count++;
}

// Variables end in the opposite order to that in which they begin.
void unbind(int place) { variable_count = place; }
}  // namespace gridkit
