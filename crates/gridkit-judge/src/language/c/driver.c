/* Calls the learner's function with the grids on standard input, one JSON array a line, and writes
   what it returns to a file. All that it needs comes before their file, where their macros cannot
   reach it. GRIDKIT_CALL is the call. */
#include <stdio.h>
#include <stdlib.h>

enum { GRIDKIT_MOST_GRIDS = 16 };

static struct gridkit_grid {
    int **cells;
    size_t rows, cols;
} gridkit_grids[GRIDKIT_MOST_GRIDS];

static void gridkit_read_grids(void) {
    struct gridkit_grid *grid = gridkit_grids;
    int depth = 0, c, value;
    while (grid < gridkit_grids + GRIDKIT_MOST_GRIDS && (c = getchar()) != EOF) {
        if (c == '[' && ++depth == 2) {
            grid->cells = realloc(grid->cells, ++grid->rows * sizeof(int *));
            grid->cells[grid->rows - 1] = NULL;
            grid->cols = 0;
        } else if (c == ']' && --depth == 0) {
            ++grid;
        } else if (c == '-' || (c >= '0' && c <= '9')) {
            int **row = &grid->cells[grid->rows - 1];
            ungetc(c, stdin);
            if (scanf("%d", &value) != 1) continue;
            *row = realloc(*row, ++grid->cols * sizeof(int));
            (*row)[grid->cols - 1] = value;
        }
    }
}

static void gridkit_write(const char *type, double value) {
    FILE *file = fopen("dev/return", "w");
    fprintf(file, "%s\n%.17g", type, value);
    fclose(file);
}

static void gridkit_write_integer(double value) { gridkit_write("integer", value); }
static void gridkit_write_float(double value) { gridkit_write("float", value); }
static void gridkit_write_bool(double value) { gridkit_write("bool", value); }
static void gridkit_write_pointer(const void *value) { gridkit_write("pointer", value != NULL); }

/* A left-over main is never called. */
#define main gridkit_left_over_main
#include "solution.c"
#undef main

signed main(void) {
    gridkit_read_grids();
    _Generic(GRIDKIT_CALL, _Bool: gridkit_write_bool, float: gridkit_write_float,
             double: gridkit_write_float, char *: gridkit_write_pointer,
             signed *: gridkit_write_pointer, default: gridkit_write_integer)(GRIDKIT_CALL);
    return 0;
}
