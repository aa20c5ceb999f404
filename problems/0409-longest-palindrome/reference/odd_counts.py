from __future__ import annotations

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        odd = sum(count % 2 for count in Counter(s).values())
        return len(s) - max(0, odd - 1)
