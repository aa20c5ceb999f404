"""Carry to the left. O(n)."""

from __future__ import annotations


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for at in reversed(range(len(digits))):
            if digits[at] < 9:
                digits[at] += 1
                return digits
            digits[at] = 0
        return [1, *digits]  # Every digit was a 9.
