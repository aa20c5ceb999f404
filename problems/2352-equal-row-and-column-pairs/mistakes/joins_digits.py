# verdict: wrong_answer
# hint: without separators, 1 and 11 look like 11 and 1

from __future__ import annotations

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter("".join(map(str, row)) for row in grid)
        columns = Counter("".join(map(str, column)) for column in zip(*grid))
        return sum(count * columns[line] for line, count in rows.items())
