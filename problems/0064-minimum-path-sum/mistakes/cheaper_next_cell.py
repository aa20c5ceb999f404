# verdict: wrong_answer
# hint: the cheaper next cell may lead somewhere expensive

from __future__ import annotations


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        def onward(r: int, c: int) -> int:
            steps = [(y, x) for y, x in ((r + 1, c), (r, c + 1)) if y < len(grid) and x < len(grid[0])]
            return grid[r][c] + min(
                (onward(y, x) for y, x in sorted(steps, key=lambda cell: grid[cell[0]][cell[1]])[:1]), default=0
            )

        return onward(0, 0)
