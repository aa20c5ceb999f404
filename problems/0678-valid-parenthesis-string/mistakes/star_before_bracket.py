# verdict: wrong_answer
# hint: a star can close only a bracket that comes before it

from __future__ import annotations


class Solution:
    def checkValidString(self, s: str) -> bool:
        opened: list[int] = []
        stars: list[int] = []
        for at, symbol in enumerate(s):
            if symbol == "(":
                opened.append(at)
            elif symbol == "*":
                stars.append(at)
            elif opened or stars:
                (opened or stars).pop()
            else:
                return False
        while opened and stars:
            opened.pop()
            stars.pop()
        return not opened
