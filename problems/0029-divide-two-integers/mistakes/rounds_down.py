# verdict: wrong_answer
# hint: a negative quotient rounds towards zero

from __future__ import annotations


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        left, step, quotient = abs(dividend), abs(divisor), 0
        for bit in reversed(range(32)):
            if step << bit <= left:
                left -= step << bit
                quotient |= 1 << bit
        if (dividend < 0) != (divisor < 0):
            return -quotient - (left > 0)
        return min(quotient, (1 << 31) - 1)
