"""Reverse the lower half. O(log x)."""

from __future__ import annotations


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0 or (x % 10 == 0 and x != 0):
            return False
        backwards = 0
        while backwards < x:
            backwards = backwards * 10 + x % 10
            x //= 10
        return x == backwards or x == backwards // 10  # The second drops a middle digit.
