"""Guess the middle of what is left. O(log n)."""

from __future__ import annotations


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while True:  # The secret is always in the range, so it will be found.
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply > 0:  # The secret is higher.
                low = middle + 1
            else:
                high = middle - 1
