from __future__ import annotations


class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        cells = {complex(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != "X"}
        queue = [(place, 0) for place, cell in cells.items() if cell == "#"]
        for place, steps in queue:
            cell = cells.pop(place, "")
            if cell == "*":
                return steps
            if cell:
                queue += [(place + move, steps + 1) for move in (1, -1, 1j, -1j)]
        return -1
