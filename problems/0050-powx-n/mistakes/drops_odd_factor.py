# verdict: wrong_answer
# hint: halving an odd exponent leaves one factor over

from __future__ import annotations


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            return self.myPow(1 / x, -n)
        if n == 0:
            return 1.0
        half = self.myPow(x, n // 2)
        return half * half * (x if n == 1 else 1)
