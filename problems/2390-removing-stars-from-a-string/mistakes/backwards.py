# verdict: wrong_answer
# hint: the letters were collected from the right, and must be reversed

from __future__ import annotations


class Solution:
    def removeStars(self, s: str) -> str:
        kept = []
        owed = 0
        for symbol in reversed(s):
            if symbol == "*":
                owed += 1
            elif owed:
                owed -= 1
            else:
                kept.append(symbol)
        return "".join(kept)
