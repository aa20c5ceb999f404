# verdict: wrong_answer
# hint: the square can lie to the left or to the right

from __future__ import annotations

from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        self.columns: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        self.columns[point[0]][point[1]] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        squares = 0
        for other_y, copies in self.columns[x].items():
            side = abs(other_y - y)
            if side > 0:
                for other_x in [x + side]:
                    squares += copies * self.columns[other_x][y] * self.columns[other_x][other_y]
        return squares
