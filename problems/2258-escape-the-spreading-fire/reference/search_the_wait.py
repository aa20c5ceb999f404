"""Finds each cell's burning time, then binary searches for the longest safe wait. O(cells × log cells)."""

from __future__ import annotations

from math import inf


class Solution:
    def maximumMinutes(self, grid: list[list[int]]) -> int:
        grass = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 0}
        safehouse = (len(grid) - 1, len(grid[0]) - 1)

        def around(cells: set[tuple[int, int]]) -> set[tuple[int, int]]:
            return {near for r, c in cells for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))} & grass

        burns: dict[tuple[int, int], int] = {}
        front = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
        minute = 0
        while front:
            burns.update(dict.fromkeys(front, minute))
            front = {cell for cell in around(front) if cell not in burns}
            minute += 1

        def escapes(now: int) -> bool:
            level, seen = {(0, 0)}, {(0, 0)}
            while level and safehouse not in level:
                level = around({cell for cell in level if now < burns.get(cell, inf)}) - seen
                seen |= level
                now += 1
            return safehouse in level and now <= burns.get(safehouse, inf)

        if escapes(minute):
            return 10**9
        safe, fatal = -1, minute
        while fatal - safe > 1:
            wait = (safe + fatal) // 2
            if escapes(wait):
                safe = wait
            else:
                fatal = wait
        return safe
