# verdict: wrong_answer
# hint: `row / 3 + column / 3` gives different boxes the same number

from __future__ import annotations

from itertools import product


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        claims = []
        for row, column in product(range(9), repeat=2):
            digit = board[row][column]
            if digit != ".":
                box = row // 3 + column // 3
                claims += [("row", row, digit), ("column", column, digit), ("box", box, digit)]
        return len(claims) == len(set(claims))
