"""Searches breadth first over a cell and the keys still missing. O(mn · 2ᵏ)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        floor = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != "#"}
        start = next(place for place, cell in floor.items() if cell == "@")
        keys = frozenset(cell for cell in floor.values() if cell.islower())
        seen = {(start, keys)}
        queue = deque([(start, keys, 0)])
        while queue:
            (r, c), missing, steps = queue.popleft()
            if not missing:
                return steps
            for place in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                cell = floor.get(place)
                if cell is None or (cell.isupper() and cell.lower() in missing):
                    continue
                left = missing - {cell} if cell in missing else missing
                if (place, left) not in seen:
                    seen.add((place, left))
                    queue.append((place, left, steps + 1))
        return -1
