# verdict: wrong_answer
# hint: the letters come out from right to left

from __future__ import annotations


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        letters = []
        while columnNumber > 0:
            columnNumber, digit = divmod(columnNumber - 1, 26)
            letters.append(chr(ord("A") + digit))
        return "".join(letters)
