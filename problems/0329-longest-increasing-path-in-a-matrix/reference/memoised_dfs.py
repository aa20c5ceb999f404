"""Searches from each cell, and remembers its longest path. O(m·n)."""

from __future__ import annotations


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        # A real length is at least 1, so 0 means not known yet.
        lengths = [[0] * columns for _ in range(rows)]

        def longest(r: int, c: int) -> int:
            if lengths[r][c] == 0:
                onward = 0
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= y < rows and 0 <= x < columns and matrix[y][x] > matrix[r][c]:
                        onward = max(onward, longest(y, x))
                lengths[r][c] = onward + 1
            return lengths[r][c]

        return max(longest(r, c) for r in range(rows) for c in range(columns))
