"""Records the renaming in both directions. O(n)."""

from __future__ import annotations


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forwards: dict[str, str] = {}
        backwards: dict[str, str] = {}
        for a, b in zip(s, t):
            # Fail if either character already has a different partner.
            if forwards.get(a, b) != b or backwards.get(b, a) != a:
                return False
            forwards[a], backwards[b] = b, a
        return True
