"""Closes the gap between a good version and a bad one. O(log n)."""

from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        good, bad = 0, n
        while bad - good > 1:
            middle = (good + bad) // 2
            if isBadVersion(middle):
                bad = middle
            else:
                good = middle
        return bad
