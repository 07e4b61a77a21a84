// Calls the learner's function with the grids on standard input, one JSON array a line, and writes
// what it returns to a file. All that it needs comes before their file, where their macros cannot
// reach it. GRIDKIT_CALL is the call.
#include <cstdio>
#include <string>
#include <type_traits>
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

void write(const char* type, const std::string& value) {
    std::FILE* file = std::fopen("dev/return", "w");
    std::fprintf(file, "%s\n%s", type, value.c_str());
    std::fclose(file);
}

template <class T>
typename std::enable_if<std::is_arithmetic<T>::value>::type write_return(T value) {
    write(std::is_integral<T>::value ? "integer" : "float", std::to_string(value));
}

void write_return(bool value) { write("bool", value ? "true" : "false"); }
void write_return(const std::string& value) { write("string", '"' + value + '"'); }

template <class T>
void write_return(const std::vector<T>& value) {
    write("vector", "a vector of " + std::to_string(value.size()));
}
}  // namespace gridkit_driver

// A left-over main is never called.
#define main gridkit_left_over_main
#include "solution.cpp"
#undef main

signed main() {
    auto gridkit_grids = gridkit_driver::read_grids();
    gridkit_driver::write_return(GRIDKIT_CALL);
}
