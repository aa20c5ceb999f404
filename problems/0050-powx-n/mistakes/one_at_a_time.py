# verdict: time_limit
# hint: the exponent can be two billion; squaring halves it in one step

from __future__ import annotations


class Solution:
    def myPow(self, x: float, n: int) -> float:
        result = 1.0
        for _ in range(abs(n)):
            result = result * x if n > 0 else result / x
        return result
