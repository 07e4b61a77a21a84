#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> room(n + 2, std::vector<int>(n + 2, -1));
    for (int r = 1; r <= n; r++) std::fill_n(room[r].begin() + 1, n, 0);
    auto count = [&](int r, int c, const std::set<int>& wanted) -> int {
        return wanted.count(room[r - 1][c]) + wanted.count(room[r + 1][c]) +
               wanted.count(room[r][c - 1]) + wanted.count(room[r][c + 1]);
    };
    std::map<int, std::set<int>> likes;
    const std::set<int> nobody{0};
    for (int student, a, b, c, d; std::cin >> student >> a >> b >> c >> d;) {
        const auto& liked = likes[student] = {a, b, c, d};
        std::vector<int> best{-1};
        for (int row = 1; row <= n; row++)
            for (int col = 1; col <= n; col++)
                if (!room[row][col]) best = std::max(best, {count(row, col, liked), count(row, col, nobody), -row, -col});
        room[-best[2]][-best[3]] = student;
    }
    int sum = 0;
    const int score[] = {0, 1, 10, 100, 1000};
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) sum += score[count(r, c, likes[room[r][c]])];
    std::cout << sum << '\n';
}
