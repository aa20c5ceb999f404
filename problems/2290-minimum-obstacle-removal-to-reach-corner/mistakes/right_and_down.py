# verdict: wrong_answer
# hint: a path that goes only right and down may not be the cheapest

from __future__ import annotations


class Solution:
    def minimumObstacles(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        seen = [[False] * columns for _ in range(rows)]
        free = [(0, 0)]
        removed = 0
        while True:
            blocked: list[tuple[int, int]] = []
            while free:
                r, c = free.pop()
                if (r, c) == (rows - 1, columns - 1):
                    return removed
                for y, x in ((r + 1, c), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < columns and not seen[y][x]:
                        seen[y][x] = True
                        (blocked if grid[y][x] else free).append((y, x))
            free = blocked
            removed += 1
