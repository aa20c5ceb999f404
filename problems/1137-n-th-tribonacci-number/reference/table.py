"""Appends terms until there are enough. O(n)."""

from __future__ import annotations


class Solution:
    def tribonacci(self, n: int) -> int:
        terms = [0, 1, 1]
        while len(terms) <= n:
            terms.append(sum(terms[-3:]))
        return terms[n]
