# verdict: wrong_answer
# hint: a stack does not give shortest distances

from __future__ import annotations

from collections import deque


class Solution:
    def shortestDistance(self, grid: list[list[int]]) -> int:
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        totals = {place: 0 for place, cell in cells.items() if cell == 0}
        for building in (place for place, cell in cells.items() if cell == 1):
            reached = {}
            queue = deque([(building, 1)])
            while queue:
                (r, c), steps = queue.pop()
                for place in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if place in totals:
                        reached[place] = totals.pop(place) + steps
                        queue.append((place, steps + 1))
            totals = reached
        return min(totals.values(), default=-1)
