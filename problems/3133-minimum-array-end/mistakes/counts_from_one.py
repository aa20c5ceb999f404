# verdict: wrong_answer
# hint: `x` itself is the first element, so the count is n - 1

from __future__ import annotations


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        count, result, bit = n, x, 1
        while count > 0:
            if x & bit == 0:
                result |= bit * (count & 1)
                count >>= 1
            bit <<= 1
        return result
