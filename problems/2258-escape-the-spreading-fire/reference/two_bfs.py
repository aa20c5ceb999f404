"""Compare your distances with the fire's. O(m·n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def maximumMinutes(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def steps_from(sources: list[tuple[int, int]]) -> dict[tuple[int, int], int]:
            steps = dict.fromkeys(sources, 0)
            queue = deque(sources)
            while queue:
                row, col = queue.popleft()
                for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c] != 2 and (r, c) not in steps:
                        steps[r, c] = steps[row, col] + 1
                        queue.append((r, c))
            return steps

        fire = steps_from([(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 1])
        walker = steps_from([(0, 0)])
        safehouse = (rows - 1, cols - 1)
        if safehouse not in walker:
            return -1
        if safehouse not in fire:
            return 10**9
        lead = fire[safehouse] - walker[safehouse]
        if lead < 0:
            return -1
        for beside in ((rows - 2, cols - 1), (rows - 1, cols - 2)):
            if beside in walker and walker[beside] + lead < fire[beside]:
                return lead
        return lead - 1
