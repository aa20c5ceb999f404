# verdict: wrong_answer
# hint: the safest walk may have to go up or left

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush


class Solution:
    def maximumSafenessFactor(self, grid: list[list[int]]) -> int:
        rows = columns = len(grid)
        clearance = [[0 if cell else -1 for cell in row] for row in grid]
        queue = deque((r, c) for r in range(rows) for c in range(columns) if grid[r][c])
        while queue:
            r, c = queue.popleft()
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < columns and clearance[y][x] < 0:
                    clearance[y][x] = clearance[r][c] + 1
                    queue.append((y, x))

        frontier = [(-clearance[0][0], 0, 0)]
        while True:
            danger, r, c = heappop(frontier)
            if r == c == rows - 1:
                return -danger
            for y, x in ((r + 1, c), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < columns and clearance[y][x] >= 0:
                    heappush(frontier, (max(danger, -clearance[y][x]), y, x))
                    clearance[y][x] = -1
