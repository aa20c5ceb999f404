"""Try deleting each letter. O(n²)."""

from __future__ import annotations


class Solution:
    def validPalindrome(self, s: str) -> bool:
        tries = (s[:i] + s[i + 1 :] for i in range(len(s) + 1))
        return any(text == text[::-1] for text in tries)
