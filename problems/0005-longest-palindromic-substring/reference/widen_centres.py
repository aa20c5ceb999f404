"""Widens a palindrome from every letter, and from every gap. O(n²)."""

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        longest = ""
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            if right - left - 1 > len(longest):
                longest = s[left + 1 : right]
        return longest
