# verdict: wrong_answer
# hint: a star may stand for nothing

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
        while opened and stars and opened[-1] < stars[-1]:
            opened.pop()
            stars.pop()
        return not opened and len(stars) % 2 == 0
