"""Find each cell's clearance, then go safest first. O(n² log n)."""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush


class Solution:
    def maximumSafenessFactor(self, grid: list[list[int]]) -> int:
        rows = cols = len(grid)
        clearance = [[0 if cell else -1 for cell in line] for line in grid]
        queue = deque((row, col) for row in range(rows) for col in range(cols) if grid[row][col])
        while queue:
            row, col = queue.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and clearance[r][c] < 0:
                    clearance[r][c] = clearance[row][col] + 1
                    queue.append((r, c))

        seen = [[False] * cols for _ in range(rows)]
        seen[0][0] = True
        heap = [(-clearance[0][0], 0, 0)]  # Negated, so that the safest comes out first.
        while True:
            negated, row, col = heappop(heap)
            safety = -negated
            if (row, col) == (rows - 1, cols - 1):
                return safety
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and not seen[r][c]:
                    seen[r][c] = True
                    heappush(heap, (-min(safety, clearance[r][c]), r, c))
