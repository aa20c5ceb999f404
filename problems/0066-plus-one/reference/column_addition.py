"""Adds a carry of one from the right. O(n)."""

from __future__ import annotations


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        carry, result = 1, []
        for digit in reversed(digits):
            carry, written = divmod(digit + carry, 10)
            result.append(written)
        if carry:
            result.append(carry)
        return result[::-1]
