"""Widens a palindrome from every letter, and from every gap. O(n²)."""

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        longest = ""
        # An even centre is a character, and an odd centre is the gap after one.
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            # Both pointers have gone one step past the palindrome.
            if right - left - 1 > len(longest):
                longest = s[left + 1 : right]
        return longest
