from collections import Counter

calls = 0


def canonical(cells):
    forms = []
    for _ in range(4):
        cells = sorted((c, -r) for r, c in cells)
        forms.append(tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells))
    return min(forms)


def shapes(grid, value):
    left = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value}
    found: Counter = Counter()
    while left:
        cells = [left.pop()]
        for r, c in cells:
            near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            left -= near
            cells += near
        found[canonical(cells)] += 1
    return found


def solution(game_board, table):
    global calls
    calls += 1  # The left-over calls below must not count.
    matched = shapes(game_board, 0) & shapes(table, 1)
    print("맞춘 조각:", matched, end="")
    return calls * sum(len(shape) for shape in matched.elements())


print(solution([[0, 1], [1, 1]], [[1, 0], [0, 0]]))
for expected in [1]:
    got = solution([[0]], [[1]])
    assert got == expected
