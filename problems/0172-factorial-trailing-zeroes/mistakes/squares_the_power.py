# verdict: wrong_answer
# hint: the powers go 5, 25, 125

from __future__ import annotations


class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros, power = 0, 5
        while power <= n:
            zeros += n // power
            power *= power
        return zeros
