"""Split into words. O(n)."""

from __future__ import annotations


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        return len(s.split()[-1])
