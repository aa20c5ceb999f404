# verdict: wrong_answer
# hint: the answer needs more than 32 bits

from __future__ import annotations


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        count, result, bit = n - 1, x, 1
        while count > 0 and bit < 2**31:
            if x & bit == 0:
                result |= bit * (count & 1)
                count >>= 1
            bit <<= 1
        return result
