"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def greatestDivisor(self, a: int, b: int) -> int:
        return max(d for d in range(1, min(a, b) + 1) if a % d == b % d == 0)
