"""Go back only to the last star. O(m·n)."""

from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        i = j = taken = 0
        star = -1  # The last star, which takes the text up to `taken`.
        while i < len(s):
            if j < len(p) and p[j] == "*":
                star, taken, j = j, i, j + 1
            elif j < len(p) and p[j] in ("?", s[i]):
                i, j = i + 1, j + 1
            elif star >= 0:
                taken += 1
                i, j = taken, star + 1
            else:
                return False
        return all(p[at] == "*" for at in range(j, len(p)))
