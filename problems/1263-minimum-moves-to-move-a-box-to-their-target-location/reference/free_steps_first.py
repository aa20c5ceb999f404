"""Search over both positions, free steps first. O((m·n)²)."""

from __future__ import annotations

from collections import deque


class Solution:
    def minPushBox(self, grid: list[list[str]]) -> int:
        floor = {(r, c) for r, line in enumerate(grid) for c, cell in enumerate(line) if cell != "#"}
        place = {grid[r][c]: (r, c) for r, c in floor}
        done = set()
        queue = deque([(place["S"], place["B"], 0)])
        while queue:
            player, box, pushes = queue.popleft()
            if box == place["T"]:
                return pushes
            if (player, box) in done:  # A state is final only when it leaves the deque.
                continue
            done.add((player, box))
            row, col = player
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if (r, c) == box:
                    beyond = (2 * r - row, 2 * c - col)
                    if beyond in floor:
                        queue.append((box, beyond, pushes + 1))
                elif (r, c) in floor and ((r, c), box) not in done:
                    queue.appendleft(((r, c), box, pushes))  # Walking is free.
        return -1
