# verdict: wrong_answer
# hint: a route that goes only down and right may not be the best

from __future__ import annotations


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)

        def reachable(time: int) -> bool:
            seen, stack = {(0, 0)}, [(0, 0)]
            while stack:
                row, column = stack.pop()
                for r, c in ((row + 1, column), (row, column + 1)):
                    if 0 <= r < n and 0 <= c < n and grid[r][c] <= time and (r, c) not in seen:
                        seen.add((r, c))
                        stack.append((r, c))
            return (n - 1, n - 1) in seen

        low, high = grid[0][0], n * n - 1
        while low < high:
            middle = (low + high) // 2
            if reachable(middle):
                high = middle
            else:
                low = middle + 1
        return low
