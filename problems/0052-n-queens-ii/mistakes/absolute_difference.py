# verdict: wrong_answer
# hint: diagonals above and below the main one are different

from __future__ import annotations


class Solution:
    def totalNQueens(self, n: int) -> int:
        def count(row: int, columns: set[int], rising: set[int], falling: set[int]) -> int:
            if row == n:
                return 1
            total = 0
            for column in set(range(n)) - columns:
                if row + column not in rising and abs(row - column) not in falling:
                    total += count(row + 1, columns | {column}, rising | {row + column}, falling | {abs(row - column)})
            return total

        return count(0, set(), set(), set())
