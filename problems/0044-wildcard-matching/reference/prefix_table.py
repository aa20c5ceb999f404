"""Which prefixes of the text each prefix of the pattern matches. O(m·n)."""

from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matches = [True] + [False] * len(s)  # Whether the pattern so far matches s[:i].
        for symbol in p:
            if symbol == "*":
                for i in range(1, len(s) + 1):
                    matches[i] = matches[i] or matches[i - 1]
            else:
                for i in range(len(s), 0, -1):  # Downwards, so that it reads the old row.
                    matches[i] = matches[i - 1] and symbol in ("?", s[i - 1])
                matches[0] = False
        return matches[-1]
