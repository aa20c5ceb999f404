from __future__ import annotations


class Solution:
    def generateMatrix(self, n: int) -> list[list[int]]:
        matrix, low = [[n * n]], n * n
        while low > 1:
            turned = [list(column) for column in zip(*reversed(matrix))]
            matrix = [list(range(low - len(matrix), low)), *turned]
            low = matrix[0][0]
        return matrix
