"""Finds the best total from each cell, from the last row up. O(n²)."""

from __future__ import annotations


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        # The zeros stand for an imaginary row below the last.
        best = [0] * (len(triangle) + 1)
        for row in reversed(triangle):
            for at, number in enumerate(row):
                best[at] = number + min(best[at], best[at + 1])
        return best[0]
