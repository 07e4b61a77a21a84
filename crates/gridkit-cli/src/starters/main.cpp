#include <iostream>
#include <vector>
using namespace std;

int solve() {
    int n;
    cin >> n;
    // NEXT_STEP
    return n;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cout << solve() << '\n';
    return 0;
}
