"""Each second, advances the water's front and then the walker's. O(cells)."""

from __future__ import annotations


class Solution:
    def minimumSeconds(self, land: list[list[str]]) -> int:
        def cells(symbols: str) -> set[tuple[int, int]]:
            return {(r, c) for r, row in enumerate(land) for c, cell in enumerate(row) if cell in symbols}

        def around(front: set[tuple[int, int]]) -> set[tuple[int, int]]:
            return {near for r, c in front for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}

        water, walker, goal = cells("*"), cells("S"), cells("D")
        dry, unvisited = cells(".S"), cells(".")
        seconds = 0
        while walker:
            seconds += 1
            water = around(water) & dry
            dry -= water
            steps = around(walker)
            if steps & goal:
                return seconds
            walker = steps & dry & unvisited
            unvisited -= walker
        return -1
