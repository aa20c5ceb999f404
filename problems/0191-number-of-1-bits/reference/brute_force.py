"""Counts the ones in the binary text."""

from __future__ import annotations


class Solution:
    def hammingWeight(self, n: int) -> int:
        return bin(n).count("1")
