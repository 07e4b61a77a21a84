#include <cstdio>
#include <cstring>
int n, m, water[52][52], cloud[52][52], wet[52][52];
const int DR[] = {0, -1, -1, -1, 0, 1, 1, 1}, DC[] = {-1, -1, 0, 1, 1, 1, 0, -1};

void play(int d, int s) {
    memset(wet, 0, sizeof wet);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (cloud[r][c]) {
                int y = (r - 1 + (DR[d] + n) * s) % n + 1, x = (c - 1 + (DC[d] + n) * s) % n + 1;
                wet[y][x] = 1;
                water[y][x]++;
            }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            for (int k = 1; k < 8; k += 2) water[r][c] += wet[r][c] && water[r + DR[k]][c + DC[k]] > 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            cloud[r][c] = water[r][c] >= 2 && !wet[r][c];
            water[r][c] -= 2 * cloud[r][c];
        }
}

int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        memset(water, 0, sizeof water);  // reset
        memset(cloud, 0, sizeof cloud);  // reset
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n * n; i++) scanf("%d", &water[i / n + 1][i % n + 1]);
        cloud[n - 1][1] = cloud[n - 1][2] = cloud[n][1] = cloud[n][2] = 1;
        for (int d, s; m-- && scanf("%d %d", &d, &s);) play(d - 1, s);
        int total = 0;
        for (int i = 0; i < n * n; i++) total += water[i / n + 1][i % n + 1];
        printf("#%d %d\n", t, total);
    }
}
