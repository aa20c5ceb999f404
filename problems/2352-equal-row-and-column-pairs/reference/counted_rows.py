"""Counts the rows, and looks each column up. O(n²)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        # A list cannot be a key, but a tuple can.
        rows = Counter(tuple(row) for row in grid)
        pairs = 0
        for c in range(len(grid)):
            column = tuple(row[c] for row in grid)
            pairs += rows[column]
        return pairs
