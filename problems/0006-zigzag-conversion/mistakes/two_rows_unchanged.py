# verdict: wrong_answer
# hint: two rows do reorder the string

from __future__ import annotations


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows <= 2:
            return s
        rows: list[list[str]] = [[] for _ in range(numRows)]
        row, step = 0, 1
        for symbol in s:
            rows[row].append(symbol)
            row += step
            if row in (0, numRows - 1):
                step = -step
        return "".join("".join(line) for line in rows)
