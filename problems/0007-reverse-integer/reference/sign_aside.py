"""Reverses the size, and checks before each step that it will fit. O(log x)."""

from __future__ import annotations


class Solution:
    def reverse(self, x: int) -> int:
        limit = 2**31 if x < 0 else 2**31 - 1
        left, result = abs(x), 0
        while left:
            left, digit = divmod(left, 10)
            if result > (limit - digit) // 10:
                return 0
            result = result * 10 + digit
        return -result if x < 0 else result
