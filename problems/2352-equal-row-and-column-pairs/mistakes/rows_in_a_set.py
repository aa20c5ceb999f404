# verdict: wrong_answer
# hint: equal rows each make their own pairs

from __future__ import annotations

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(tuple(row) for row in grid)
        columns = Counter(tuple(column) for column in zip(*grid))
        return sum(columns[line] for line in rows)
