"""Finds the best total to each cell, from the top down. O(n²)."""

from __future__ import annotations


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        best = triangle[0]
        for row in triangle[1:]:
            best = [number + min(best[max(0, at - 1) : at + 1]) for at, number in enumerate(row)]
        return min(best)
