"""Searches from each cell, remembering its longest path. O(m · n)."""

from __future__ import annotations


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        known: dict[tuple[int, int], int] = {}

        def longest(r: int, c: int) -> int:
            if (r, c) not in known:
                onward = 0
                for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                    if 0 <= y < rows and 0 <= x < columns and matrix[y][x] > matrix[r][c]:
                        onward = max(onward, longest(y, x))
                known[r, c] = onward + 1
            return known[r, c]

        return max(longest(r, c) for r in range(rows) for c in range(columns))
