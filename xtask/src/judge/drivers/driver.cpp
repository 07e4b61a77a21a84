// Calls the learner's function with the grids on standard input, one JSON array a line.
// All that it needs comes before their file, where their macros cannot reach it.
#include <cstdio>
#include <vector>

namespace gridkit_driver {
using Grid = std::vector<std::vector<int>>;

std::vector<Grid> read_grids() {
    std::vector<Grid> grids;
    for (int depth = 0, c; (c = std::getchar()) != EOF;) {
        if (c == '[') {
            if (++depth == 1) grids.emplace_back();
            else grids.back().emplace_back();
        } else if (c == ']') {
            --depth;
        } else if (c == '-' || (c >= '0' && c <= '9')) {
            std::ungetc(c, stdin);
            int value;
            if (std::scanf("%d", &value) == 1) grids.back().back().push_back(value);
        }
    }
    return grids;
}

void print_answer(long long answer) { std::printf("ANSWER_MARK %lld\n", answer); }
}  // namespace gridkit_driver

// A left-over main is never called.
#define main gridkit_left_over_main
#include "solution.cpp"
#undef main

signed main() {
    auto gridkit_grids = gridkit_driver::read_grids();
    gridkit_driver::print_answer(FUNCTION_NAME(ARGUMENTS));
}
