"""Takes more steps than there are values to visit, as none after the first passes 810."""

from __future__ import annotations


class Solution:
    def isHappy(self, n: int) -> bool:
        for _ in range(812):
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
