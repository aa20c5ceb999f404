"""One search from all the zeros at once. O(m·n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        distance = [[0 if cell == 0 else -1 for cell in line] for line in mat]
        queue = deque((row, col) for row in range(rows) for col in range(cols) if mat[row][col] == 0)
        while queue:
            row, col = queue.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and distance[r][c] < 0:
                    distance[r][c] = distance[row][col] + 1  # The first visit is from the nearest zero.
                    queue.append((r, c))
        return distance
