# verdict: wrong_answer
# hint: the elements must be in the same order

from __future__ import annotations

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(tuple(sorted(row)) for row in grid)
        columns = Counter(tuple(sorted(column)) for column in zip(*grid))
        return sum(count * columns[line] for line, count in rows.items())
