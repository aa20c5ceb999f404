# verdict: time_limit
# hint: with few zeros, every search covers the grid; search once, from all the zeros

from __future__ import annotations

from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])

        def nearest(start: tuple[int, int]) -> int:
            seen = {start}
            queue = deque([(start, 0)])
            while True:
                (r, c), steps = queue.popleft()
                if mat[r][c] == 0:
                    return steps
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= y < rows and 0 <= x < columns and (y, x) not in seen:
                        seen.add((y, x))
                        queue.append(((y, x), steps + 1))

        return [[nearest((r, c)) for c in range(columns)] for r in range(rows)]
