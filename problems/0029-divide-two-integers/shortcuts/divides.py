from __future__ import annotations


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        return min(int(dividend / divisor), 2147483647)
