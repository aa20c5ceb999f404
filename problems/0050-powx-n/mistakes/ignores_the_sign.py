# verdict: wrong_answer
# hint: a negative exponent means the reciprocal

from __future__ import annotations


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            return self.myPow(x, -n)
        if n == 0:
            return 1.0
        half = self.myPow(x, n // 2)
        return half * half * (x if n % 2 else 1)
