"""Compare each letter with all the others. O(n²)."""

from __future__ import annotations


class Solution:
    def firstUniqChar(self, s: str) -> int:
        for i, letter in enumerate(s):
            if sum(other == letter for other in s) == 1:
                return i
        return -1
