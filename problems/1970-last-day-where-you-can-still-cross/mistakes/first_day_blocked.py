# verdict: wrong_answer
# hint: return the last day with a crossing, not the first without

from __future__ import annotations


class Solution:
    def latestDayToCross(self, row: int, col: int, cells: list[list[int]]) -> int:
        top, bottom = (0, 0), (row + 1, 0)
        parent = {top: top, bottom: bottom}

        def find(cell: tuple[int, int]) -> tuple[int, int]:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        day = len(cells)
        while find(top) != find(bottom):
            day -= 1
            r, c = cells[day]
            parent[r, c] = (r, c)
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                other = top if y == 0 else bottom if y > row else (y, x)
                if other in parent:
                    parent[find((r, c))] = find(other)
        return day + 1
