# verdict: wrong_answer
# hint: the zero bits inside x are free too

from __future__ import annotations


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        count, result, bit = n - 1, x, 1
        while count > 0:
            if bit > x:
                result |= bit * (count & 1)
                count >>= 1
            bit <<= 1
        return result
