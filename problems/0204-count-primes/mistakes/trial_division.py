# verdict: time_limit
# hint: testing each number is too slow; cross out multiples

from __future__ import annotations

from math import isqrt


class Solution:
    def countPrimes(self, n: int) -> int:
        count = 0
        for number in range(2, n):
            if all(number % divisor != 0 for divisor in range(2, isqrt(number) + 1)):
                count += 1
        return count
