# verdict: wrong_answer
# hint: the loop must go on until the number is zero

from __future__ import annotations


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n > 1:
            ones += n & 1
            n >>= 1
        return ones
