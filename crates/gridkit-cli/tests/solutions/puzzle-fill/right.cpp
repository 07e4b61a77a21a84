#include <algorithm>
#include <iostream>
#include <set>
#include <vector>

using namespace std;
using Cells = vector<pair<int, int>>;

void take(vector<vector<int>>& grid, int value, int r, int c, Cells& cells) {
    if (min(r, c) < 0 || max(r, c) >= (int)grid.size() || grid[r][c] != value) return;
    grid[r][c] = -1;
    cells.push_back({r, c});
    for (auto [dr, dc] : Cells{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) take(grid, value, r + dr, c + dc, cells);
}

multiset<Cells> shapes(vector<vector<int>> grid, int value) {
    multiset<Cells> found;
    for (size_t i = 0; i < grid.size() * grid.size(); i++) {
        Cells cells;
        take(grid, value, i / grid.size(), i % grid.size(), cells);
        if (cells.empty()) continue;
        set<Cells> forms;
        for (int turn = 0; turn < 4; turn++) {
            for (auto& cell : cells) cell = {cell.second, -cell.first};
            sort(cells.begin(), cells.end());
            const auto first = cells[0];
            for (auto& [r, c] : cells) r -= first.first, c -= first.second;
            forms.insert(cells);
        }
        found.insert(*forms.begin());
    }
    return found;
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    auto pieces = shapes(table, 1);
    cout << "조각: " << pieces.size();
    int filled = 0;
    for (const auto& hole : shapes(game_board, 0))
        if (pieces.extract(hole)) filled += hole.size();
    return filled;
}

int main() { cout << solution({{0, 1}, {1, 1}}, {{1, 0}, {0, 0}}) << endl; }
