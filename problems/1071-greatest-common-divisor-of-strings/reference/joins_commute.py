"""Compare the two joins, and cut at the gcd. O(m + n)."""

from __future__ import annotations


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if str1 + str2 != str2 + str1:  # No block builds both.
            return ""
        a, b = len(str1), len(str2)
        while b > 0:  # Euclid's algorithm, which math.gcd also offers.
            a, b = b, a % b
        return str1[:a]
