# verdict: wrong_answer
# hint: with an odd size, the middle row and column move too

from __future__ import annotations


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        for top in range(n // 2):
            for left in range(n // 2):
                r, c, carried = top, left, matrix[top][left]
                for _ in range(4):
                    r, c = c, n - 1 - r
                    matrix[r][c], carried = carried, matrix[r][c]
