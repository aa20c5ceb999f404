"""Count each letter separately. O(n)."""

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = sum(s.count(letter) // 2 * 2 for letter in set(s))
        return length + 1 if length < len(s) else length
