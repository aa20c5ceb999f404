"""Work out every pair once, by Floyd and Warshall's method. O(n³ + q)."""

from __future__ import annotations


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        n = numCourses
        before = [[False] * n for _ in range(n)]
        for a, b in prerequisites:
            before[a][b] = True
        for middle in range(n):  # This loop must be the outermost.
            for a in range(n):
                if before[a][middle]:
                    for b in range(n):
                        before[a][b] = before[a][b] or before[middle][b]
        return [before[u][v] for u, v in queries]
