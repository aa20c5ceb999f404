"""Count the land, less the merges. O(m·n log(m·n))."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        parent = list(range(rows * cols))

        def find(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] != "1":
                    continue
                islands += 1
                for r, c in ((row - 1, col), (row, col - 1)):
                    if r >= 0 and c >= 0 and grid[r][c] == "1":
                        own, other = find(row * cols + col), find(r * cols + c)
                        if own != other:
                            parent[own] = other
                            islands -= 1
        return islands
