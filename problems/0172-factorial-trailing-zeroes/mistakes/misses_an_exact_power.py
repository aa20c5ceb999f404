# verdict: wrong_answer
# hint: `n` itself may be a power of 5

from __future__ import annotations


class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros, power = 0, 5
        while power < n:
            zeros += n // power
            power *= 5
        return zeros
