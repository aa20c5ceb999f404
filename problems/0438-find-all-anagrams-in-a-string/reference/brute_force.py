"""Sort every window. O(n·m log m)."""

from __future__ import annotations


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = sorted(p)
        return [i for i in range(len(s) - len(p) + 1) if sorted(s[i : i + len(p)]) == wanted]
