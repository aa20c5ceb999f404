# verdict: wrong_answer
# hint: the spiral first goes right

from __future__ import annotations


class Solution:
    def generateMatrix(self, n: int) -> list[list[int]]:
        matrix = [[0] * n for _ in range(n)]
        low, high, first = 0, n - 1, 1
        while low < high:
            side = high - low
            for step in range(side):
                matrix[low][low + step] = first + step
                matrix[low + step][high] = first + side + step
                matrix[high][high - step] = first + 2 * side + step
                matrix[high - step][low] = first + 3 * side + step
            low, high, first = low + 1, high - 1, first + 4 * side
        if low == high:
            matrix[low][low] = first
        return [list(column) for column in zip(*matrix)]
