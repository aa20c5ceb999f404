# verdict: wrong_answer
# hint: a name may have any number of letters

from __future__ import annotations


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        letters: list[str] = []
        while columnNumber > 0 and len(letters) < 2:
            columnNumber, digit = divmod(columnNumber - 1, 26)
            letters.append(chr(ord("A") + digit))
        return "".join(reversed(letters))
