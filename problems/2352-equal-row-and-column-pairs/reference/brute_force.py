"""Compares every row with every column. O(n³)."""

from __future__ import annotations


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        return sum(row == list(column) for column in zip(*grid) for row in grid)
