# verdict: wrong_answer
# hint: a digit may not repeat within a box either

from __future__ import annotations

from itertools import product


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        claims = []
        for row, column in product(range(9), repeat=2):
            digit = board[row][column]
            if digit != ".":
                claims += [("row", row, digit), ("column", column, digit)]
        return len(claims) == len(set(claims))
