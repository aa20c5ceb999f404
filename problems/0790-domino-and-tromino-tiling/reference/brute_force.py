"""Places a piece on the first empty cell, in every way."""

from __future__ import annotations

from itertools import product


class Solution:
    def numTilings(self, n: int) -> int:
        pieces = [[(0, 1), (1, 0)], [(1, 0), (1, 1)], [(0, 1), (1, 1)], [(1, 0), (1, -1)], [(0, 1)], [(1, 0)]]

        def tilings(empty: set[tuple[int, int]]) -> int:
            if not empty:
                return 1
            column, row = min(empty)
            placed = [{(column, row), *((column + x, row + y) for x, y in piece)} for piece in pieces]
            return sum(tilings(empty - cells) for cells in placed if cells <= empty)

        return tilings(set(product(range(n), range(2)))) % 1_000_000_007
