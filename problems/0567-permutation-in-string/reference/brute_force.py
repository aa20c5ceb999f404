"""Sorts every window. O(nm log m)."""

from __future__ import annotations


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = sorted(s1)
        return any(sorted(s2[start : start + len(s1)]) == wanted for start in range(len(s2) - len(s1) + 1))
