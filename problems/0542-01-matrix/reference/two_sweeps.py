"""Sweep down and right, then up and left. O(m·n)."""

from __future__ import annotations


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        far = rows + cols
        distance = [[far if cell else 0 for cell in line] for line in mat]
        for row in range(rows):
            for col in range(cols):
                if row > 0:
                    distance[row][col] = min(distance[row][col], distance[row - 1][col] + 1)
                if col > 0:
                    distance[row][col] = min(distance[row][col], distance[row][col - 1] + 1)
        for row in reversed(range(rows)):
            for col in reversed(range(cols)):
                if row + 1 < rows:
                    distance[row][col] = min(distance[row][col], distance[row + 1][col] + 1)
                if col + 1 < cols:
                    distance[row][col] = min(distance[row][col], distance[row][col + 1] + 1)
        return distance
