"""Search uphill from each coast. O(m·n)."""

from __future__ import annotations


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def drains_to(coast_row: int, coast_col: int) -> set[tuple[int, int]]:
            reached = {(coast_row, col) for col in range(cols)}
            reached |= {(row, coast_col) for row in range(rows)}
            stack = list(reached)
            while stack:
                row, col = stack.pop()
                for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                    # We go against the flow, so a step may not go down.
                    if 0 <= r < rows and 0 <= c < cols and (r, c) not in reached and heights[r][c] >= heights[row][col]:
                        reached.add((r, c))
                        stack.append((r, c))
            return reached

        pacific, atlantic = drains_to(0, 0), drains_to(rows - 1, cols - 1)
        return [[row, col] for row, col in pacific & atlantic]
