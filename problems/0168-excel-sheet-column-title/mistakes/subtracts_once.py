# verdict: wrong_answer
# hint: the digits run from 1 to 26 at every place

from __future__ import annotations


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        letters = []
        while columnNumber > 0:
            columnNumber, digit = columnNumber // 26, (columnNumber - 1) % 26
            letters.append(chr(ord("A") + digit))
        return "".join(reversed(letters))
