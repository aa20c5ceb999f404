# verdict: wrong_answer
# hint: after the bottom row, the zigzag climbs back one row at a time

from __future__ import annotations


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        return "".join(s[row::numRows] for row in range(numRows))
