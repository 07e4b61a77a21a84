DR, DC = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
total = 0
for case in range(1, int(input()) + 1):
    total = 0  # reset
    n, m = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = {(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)}
    for _ in range(m):
        d, s = map(int, input().split())
        wet = {((r + DR[d - 1] * s) % n, (c + DC[d - 1] * s) % n) for r, c in clouds}
        for r, c in wet:
            water[r][c] += 1
        for r, c in wet:
            for k in (1, 3, 5, 7):
                if 0 <= r + DR[k] < n and 0 <= c + DC[k] < n and water[r + DR[k]][c + DC[k]] > 0:
                    water[r][c] += 1
        clouds = {(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2} - wet
        for r, c in clouds:
            water[r][c] -= 2
    for row in water:
        total += sum(row)
    print(f"#{case} {total}")
