"""Reads each subset from the bits of a counter, and keeps those of size k. O(n 2ⁿ)."""

from __future__ import annotations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        return [[bit + 1 for bit in range(n) if mask >> bit & 1] for mask in range(2**n) if bin(mask).count("1") == k]
