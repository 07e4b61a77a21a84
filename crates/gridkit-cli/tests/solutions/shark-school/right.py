import sys

# 학생마다 빈 자리를 모두 살펴본다.
n, *numbers = map(int, sys.stdin.read().split())
likes = {numbers[i]: set(numbers[i + 1 : i + 5]) for i in range(0, len(numbers), 5)}
room = {(r, c): 0 for r in range(n) for c in range(n)}


def count(seat, wanted):
    r, c = seat
    return sum(room.get(s) in wanted for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))


for student, liked in likes.items():
    free = (seat for seat in room if room[seat] == 0)
    room[min(free, key=lambda s: (-count(s, liked), -count(s, {0}), s))] = student

print(sum(10 ** count(seat, likes[student]) // 10 for seat, student in room.items()))
