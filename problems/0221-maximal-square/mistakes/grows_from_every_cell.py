# verdict: time_limit
# hint: checking each square afresh repeats the work; build on the three neighbouring squares

from __future__ import annotations

from itertools import product


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        best = 0
        for r, c in product(range(len(matrix)), range(len(matrix[0]))):
            side = 1
            while sum(row[c : c + side].count("1") for row in matrix[r : r + side]) == side * side:
                best, side = max(best, side), side + 1
        return best * best
