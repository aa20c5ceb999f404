"""Records the renaming in both directions. O(n)."""

from __future__ import annotations


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forwards: dict[str, str] = {}
        backwards: dict[str, str] = {}
        return all(forwards.setdefault(a, b) == b and backwards.setdefault(b, a) == a for a, b in zip(s, t))
