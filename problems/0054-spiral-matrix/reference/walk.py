"""Walk, marking the cells visited. O(m·n)."""

from __future__ import annotations


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, columns = len(matrix), len(matrix[0])
        visited = set()
        values = []
        r, c, down, right = 0, 0, 0, 1
        for _ in range(rows * columns):
            values.append(matrix[r][c])
            visited.add((r, c))
            inside = 0 <= r + down < rows and 0 <= c + right < columns
            if not inside or (r + down, c + right) in visited:
                down, right = right, -down  # A right turn.
            r, c = r + down, c + right
        return values
