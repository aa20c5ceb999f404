"""Walk, and turn right when blocked. O(n²)."""

from __future__ import annotations


class Solution:
    def generateMatrix(self, n: int) -> list[list[int]]:
        matrix = [[0] * n for _ in range(n)]
        row, col, down, right = 0, 0, 0, 1
        for number in range(1, n * n + 1):
            matrix[row][col] = number
            if not (0 <= row + down < n and 0 <= col + right < n) or matrix[row + down][col + right]:
                down, right = right, -down
            row, col = row + down, col + right
        return matrix
