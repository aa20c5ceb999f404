"""Reverses all the digits. O(log x)."""

from __future__ import annotations


class Solution:
    def isPalindrome(self, x: int) -> bool:
        rest, backwards = x, 0
        while rest > 0:
            rest, digit = divmod(rest, 10)
            backwards = backwards * 10 + digit
        return backwards == x
