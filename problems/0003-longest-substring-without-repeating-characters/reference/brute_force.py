"""Tests every substring. O(n³)."""

from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        ends = range(len(s) + 1)
        return max(end - start for end in ends for start in range(end + 1) if len(set(s[start:end])) == end - start)
