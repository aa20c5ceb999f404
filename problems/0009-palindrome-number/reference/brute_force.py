"""Compares the text with its reverse."""

from __future__ import annotations


class Solution:
    def isPalindrome(self, x: int) -> bool:
        return str(x) == str(x)[::-1]
