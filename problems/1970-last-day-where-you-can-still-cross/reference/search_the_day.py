"""Binary search for the day, with a search for each guess. O(cells log cells)."""

from __future__ import annotations


class Solution:
    def latestDayToCross(self, row: int, col: int, cells: list[list[int]]) -> int:
        rows, cols = row, col
        floods_on = [[0] * cols for _ in range(rows)]
        for number, (r, c) in enumerate(cells, 1):
            floods_on[r - 1][c - 1] = number

        def can_cross(day: int) -> bool:
            stack = [(0, c) for c in range(cols) if floods_on[0][c] > day]
            seen = set(stack)
            while stack:
                y, x = stack.pop()
                if y == rows - 1:
                    return True
                for r, c in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
                    if 0 <= r < rows and 0 <= c < cols and floods_on[r][c] > day and (r, c) not in seen:
                        seen.add((r, c))
                        stack.append((r, c))
            return False

        possible, impossible = 0, len(cells)  # All land, and all water.
        while impossible - possible > 1:
            middle = (possible + impossible) // 2
            if can_cross(middle):
                possible = middle
            else:
                impossible = middle
        return possible
