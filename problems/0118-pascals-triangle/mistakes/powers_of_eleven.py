# verdict: wrong_answer
# hint: the digits of 11^r match a row only until an entry passes 9

from __future__ import annotations


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        triangle: list[list[int]] = []
        for size in range(numRows):
            row = [1] * (size + 1)
            for col in range(1, size):
                row[col] = triangle[-1][col - 1] + triangle[-1][col]
            triangle.append([int(digit) for digit in str(11**size)])
        return triangle
