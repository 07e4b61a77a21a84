def solve() -> int:
    first_line = list(map(int, input().split()))
    # NEXT_STEP
    return first_line[0]


print(solve())
