"""Search the whole board. O(d²)."""

from __future__ import annotations


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
        frontier, seen, moves = {(0, 0)}, {(0, 0)}, 0
        while (x, y) not in frontier:
            frontier = {(col + a, row + b) for col, row in frontier for a, b in jumps} - seen
            seen |= frontier
            moves += 1
        return moves
