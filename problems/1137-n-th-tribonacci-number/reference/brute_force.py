"""Follows the definition. O(1.84ⁿ)."""

from __future__ import annotations


class Solution:
    def tribonacci(self, n: int) -> int:
        return min(n, 1) if n < 3 else sum(self.tribonacci(n - back) for back in (1, 2, 3))
