# verdict: wrong_answer
# hint: the matrix turns clockwise

from __future__ import annotations


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        for top in range(n // 2):
            for left in range((n + 1) // 2):
                r, c, carried = top, left, matrix[top][left]
                for _ in range(4):
                    r, c = n - 1 - c, r
                    matrix[r][c], carried = carried, matrix[r][c]
