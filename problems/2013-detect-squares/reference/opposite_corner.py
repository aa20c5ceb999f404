"""Choose the opposite corner, and look up the others. O(n)."""

from __future__ import annotations

from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        self.copies[point[0], point[1]] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for (far_x, far_y), copies in self.copies.items():
            if far_x != x and abs(far_x - x) == abs(far_y - y):  # It is on a diagonal.
                squares += copies * self.copies[x, far_y] * self.copies[far_x, y]
        return squares
