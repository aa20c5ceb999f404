# verdict: wrong_answer
# hint: the cells of a bridge must share sides

from __future__ import annotations


class Solution:
    def shortestBridge(self, grid: list[list[int]]) -> int:
        other = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
        island = [other.pop()]
        for r, c in island:
            joined = other.intersection(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))
            other -= joined
            island.extend(joined)
        return min(max(abs(r - y), abs(c - x)) for r, c in island for y, x in other) - 1
