# verdict: wrong_answer
# hint: after masking, a result with its top bit set stands for a negative number

from __future__ import annotations


class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF
        while b & mask:
            a, b = a ^ b, (a & b) << 1
        a &= mask
        return a & 0x7FFFFFFF
