from __future__ import annotations


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        def split(top: int, below: int) -> tuple[int, int]:
            if top < below:
                return 0, top
            half, rest = split(top, below + below)
            return (half + half + 1, rest - below) if rest >= below else (half + half, rest)

        quotient = split(abs(dividend), abs(divisor))[0]
        return -quotient if (dividend < 0) != (divisor < 0) else min(quotient, 2147483647)
