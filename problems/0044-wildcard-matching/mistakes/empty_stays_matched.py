# verdict: wrong_answer
# hint: after a letter of the pattern, the empty text no longer matches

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
                pass
        return matches[-1]
