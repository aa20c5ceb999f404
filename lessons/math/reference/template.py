from __future__ import annotations


class Solution:
    def greatestDivisor(self, a: int, b: int) -> int:
        while b:
            a, b = b, a % b  # The new pair has the same common divisors.
        return a
