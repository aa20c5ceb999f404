"""Multiplies each sequence's counts as a row and as a column. O(n²)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(tuple(row) for row in grid)
        columns = Counter(tuple(column) for column in zip(*grid))
        return sum(count * columns[line] for line, count in rows.items())
