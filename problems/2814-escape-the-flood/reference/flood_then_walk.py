"""Time the water, then walk ahead of it. O(m·n)."""

from __future__ import annotations

from collections import deque
from itertools import product
from math import inf


class Solution:
    def minimumSeconds(self, land: list[list[str]]) -> int:
        rows, cols = len(land), len(land[0])
        cells = list(product(range(rows), range(cols)))
        floods = [[0 if cell == "*" else inf for cell in line] for line in land]
        water = deque((r, c) for r, c in cells if land[r][c] == "*")
        while water:
            row, col = water.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and land[r][c] not in "XD" and floods[r][c] == inf:
                    floods[r][c] = floods[row][col] + 1
                    water.append((r, c))

        seen = {(r, c) for r, c in cells if land[r][c] == "S"}
        queue = deque((r, c, 0) for r, c in seen)
        while queue:
            row, col, seconds = queue.popleft()
            if land[row][col] == "D":
                return seconds
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if not (0 <= r < rows and 0 <= c < cols) or land[r][c] == "X" or (r, c) in seen:
                    continue
                if seconds + 1 < floods[r][c]:  # A tie with the water drowns you.
                    seen.add((r, c))
                    queue.append((r, c, seconds + 1))
        return -1
