# verdict: wrong_answer
# hint: adding the carries can cause further carries

from __future__ import annotations


class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF
        if b & mask:
            a, b = a ^ b, (a & b) << 1
        a &= mask
        return ~(a ^ mask) if a >> 31 else a
