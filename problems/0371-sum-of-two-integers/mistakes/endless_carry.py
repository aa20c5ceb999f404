# verdict: time_limit
# hint: Python's integers never overflow, so a carry can move left for ever; mask to 32 bits

from __future__ import annotations


class Solution:
    def getSum(self, a: int, b: int) -> int:
        while b:
            a, b = a ^ b, (a & b) << 1
        return a
