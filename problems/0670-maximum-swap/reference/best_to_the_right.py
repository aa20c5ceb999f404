"""From the right, remember the greatest digit. O(d)."""

from __future__ import annotations


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits = list(str(num))
        greatest, pair = len(digits) - 1, (0, 0)
        for at in reversed(range(len(digits))):
            if digits[at] > digits[greatest]:  # Of equal digits, the rightmost is kept.
                greatest = at
            elif digits[at] < digits[greatest]:
                pair = (at, greatest)
        i, j = pair
        digits[i], digits[j] = digits[j], digits[i]
        return int("".join(digits))
