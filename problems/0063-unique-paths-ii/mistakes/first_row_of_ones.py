# verdict: wrong_answer
# hint: an obstacle in the first row cuts off the cells after it

from __future__ import annotations

from itertools import product


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, columns = len(obstacleGrid), len(obstacleGrid[0])
        paths = [[0] * (columns + 1) for _ in range(rows + 1)]
        paths[0][1] = 1
        for r, c in product(range(rows), range(columns)):
            if obstacleGrid[r][c] == 0:
                paths[r + 1][c + 1] = 1 if r == 0 else paths[r][c + 1] + paths[r + 1][c]
        return paths[rows][columns]
