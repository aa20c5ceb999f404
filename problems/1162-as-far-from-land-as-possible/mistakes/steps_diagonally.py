# verdict: wrong_answer
# hint: a diagonal neighbour is at distance 2

from __future__ import annotations

from itertools import product


class Solution:
    def maxDistance(self, grid: list[list[int]]) -> int:
        cells = set(product(range(len(grid)), repeat=2))
        shore = {(r, c) for r, c in cells if grid[r][c]}
        water = cells - shore
        if not shore or not water:
            return -1
        rounds = 0
        while water:
            shore = {cell for r, c in shore for cell in product((r - 1, r, r + 1), (c - 1, c, c + 1)) if cell in water}
            water -= shore
            rounds += 1
        return rounds
