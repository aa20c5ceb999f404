# verdict: wrong_answer
# hint: assigning to the parameter does not change the caller's matrix

from __future__ import annotations


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix = [list(column) for column in zip(*reversed(matrix))]
