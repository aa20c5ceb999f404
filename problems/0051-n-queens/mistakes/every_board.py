# verdict: time_limit
# hint: testing only finished boards means hundreds of millions of them; reject a clash at once

from __future__ import annotations

from itertools import combinations, product


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["".join("Q" if square == column else "." for square in range(n)) for column in columns]
            for columns in product(range(n), repeat=n)
            if all(abs(columns[a] - columns[b]) not in (0, b - a) for a, b in combinations(range(n), 2))
        ]
