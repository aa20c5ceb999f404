from __future__ import annotations

from math import isqrt


class Solution:
    def countPrimes(self, n: int) -> int:
        if n <= 2:
            return 0
        top = n - 1
        limits = sorted({value for at in range(1, isqrt(top) + 1) for value in (at, top // at)}, reverse=True)
        left = {limit: limit - 1 for limit in limits}
        for p in range(2, isqrt(top) + 1):
            if left[p] > left[p - 1]:
                for limit in limits:
                    if limit < p * p:
                        break
                    left[limit] -= left[limit // p] - left[p - 1]
        return left[top]
