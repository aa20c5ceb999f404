"""Finds the ways one at a time. Exponential."""

from __future__ import annotations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        if not t:
            return 1
        return sum(self.numDistinct(s[at + 1 :], t[1:]) for at in range(len(s)) if s[at] == t[0])
