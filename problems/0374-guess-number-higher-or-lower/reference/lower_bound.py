"""Halves the range until one number is left. O(log n)."""

from __future__ import annotations


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            middle = (low + high) // 2
            if guess(middle) > 0:
                low = middle + 1
            else:
                high = middle
        return low
