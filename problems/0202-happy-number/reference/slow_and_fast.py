"""Two values at different speeds. O(log n)."""

from __future__ import annotations


class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number > 0:
                number, digit = divmod(number, 10)
                total += digit * digit
            return total

        slow, fast = n, step(n)
        while slow != fast:  # They meet in the loop that the sequence ends in.
            slow, fast = step(slow), step(step(fast))
        return slow == 1
