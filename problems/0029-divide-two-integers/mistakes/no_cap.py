# verdict: wrong_answer
# hint: -2^31 divided by -1 must give 2^31 - 1

from __future__ import annotations


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        left, step, quotient = abs(dividend), abs(divisor), 0
        for bit in reversed(range(32)):
            if step << bit <= left:
                left -= step << bit
                quotient |= 1 << bit
        if (dividend < 0) != (divisor < 0):
            return -quotient
        return quotient
