# verdict: wrong_answer
# hint: the fastest route may go up or left

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minimumTime(self, grid: list[list[int]]) -> int:
        if min(grid[0][1], grid[1][0]) > 1:
            return -1
        rows, columns = len(grid), len(grid[0])
        seen = [[False] * columns for _ in range(rows)]
        heap = [(0, 0, 0)]
        while True:
            time, r, c = heappop(heap)
            if (r, c) == (rows - 1, columns - 1):
                return time
            for y, x in ((r + 1, c), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < columns and not seen[y][x]:
                    seen[y][x] = True
                    opens = grid[y][x] + (grid[y][x] + y + x) % 2
                    heappush(heap, (max(time + 1, opens), y, x))
