# verdict: wrong_answer
# hint: a prime's own square must be crossed out

from __future__ import annotations

from math import isqrt


class Solution:
    def countPrimes(self, n: int) -> int:
        if n <= 2:
            return 0
        is_prime = bytearray([True]) * n
        is_prime[0] = is_prime[1] = False
        for p in range(2, isqrt(n - 1)):
            if is_prime[p]:
                is_prime[p * p :: p] = bytes(len(range(p * p, n, p)))
        return is_prime.count(True)
