from __future__ import annotations


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        rank, length = columnNumber - 1, 1
        while rank >= 26**length:
            rank -= 26**length
            length += 1
        return "".join(chr(ord("A") + rank // 26**place % 26) for place in reversed(range(length)))
