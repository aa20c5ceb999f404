# verdict: time_limit
# hint: each entry is worked out from the top again; use the row above

from __future__ import annotations


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        def entry(row: int, col: int) -> int:
            if col in (0, row):
                return 1
            return entry(row - 1, col - 1) + entry(row - 1, col)

        return [[entry(row, col) for col in range(row + 1)] for row in range(numRows)]
