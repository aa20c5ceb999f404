# verdict: wrong_answer
# hint: a cell that was queued by a turn may later be reached for free

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minCost(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        best = {(0, 0): 0}
        heap = [(0, 0, 0)]
        while heap:
            cost, r, c = heappop(heap)
            if cost > best[r, c]:
                continue
            for arrow, (y, x) in enumerate([(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)], 1):
                offer = cost + (arrow != grid[r][c])
                if 0 <= y < rows and 0 <= x < columns and (y, x) not in best:
                    best[y, x] = offer
                    heappush(heap, (offer, y, x))
        return best[rows - 1, columns - 1]
