# verdict: wrong_answer
# hint: the nearest zero may be below or to the right

from __future__ import annotations


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        far = rows + columns
        distance = [[far if cell else 0 for cell in row] for row in mat]
        for step in (1,):
            for r in range(rows)[::step]:
                for c in range(columns)[::step]:
                    for y, x in ((r - step, c), (r, c - step)):
                        if 0 <= y < rows and 0 <= x < columns:
                            distance[r][c] = min(distance[r][c], distance[y][x] + 1)
        return distance
