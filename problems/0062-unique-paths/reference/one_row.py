"""Adds to each cell the count on its left, a row at a time. O(m·n)."""

from __future__ import annotations


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        routes = [1] * n
        for _ in range(1, m):
            for column in range(1, n):
                # This entry still holds the count from above, and its left neighbour is already new.
                routes[column] += routes[column - 1]
        return routes[-1]
