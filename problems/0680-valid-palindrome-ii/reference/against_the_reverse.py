from __future__ import annotations


class Solution:
    def validPalindrome(self, s: str) -> bool:
        at = next((i for i, (a, b) in enumerate(zip(s, reversed(s))) if a != b), 0)
        return any(text == text[::-1] for text in (s, s[at + 1 : len(s) - at], s[at : len(s) - at - 1]))
