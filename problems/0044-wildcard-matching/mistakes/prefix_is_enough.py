# verdict: wrong_answer
# hint: the pattern must match the whole string

from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matches = [True] + [False] * len(s)
        for symbol in p:
            if symbol == "*":
                for i in range(1, len(s) + 1):
                    matches[i] = matches[i] or matches[i - 1]
            else:
                for i in range(len(s), 0, -1):
                    matches[i] = matches[i - 1] and symbol in ("?", s[i - 1])
                matches[0] = False
        return any(matches)
