"""Count the open brackets, and the closers with no partner. O(n)."""

from __future__ import annotations


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        opened = added = 0
        for bracket in s:
            if bracket == "(":
                opened += 1
            elif opened > 0:
                opened -= 1
            else:
                added += 1  # Nothing later can match this one.
        return added + opened
