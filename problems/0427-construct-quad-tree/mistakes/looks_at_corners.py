# verdict: wrong_answer
# hint: equal corners do not make a square uniform

from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        if len({grid[0][0], grid[0][-1], grid[-1][0], grid[-1][-1]}) == 1:
            return Node(grid[0][0] == 1, True)
        half = len(grid) // 2
        sides = (slice(half), slice(half, None))
        quarters = [[row[columns] for row in grid[rows]] for rows in sides for columns in sides]
        return Node(True, False, *map(self.construct, quarters))
