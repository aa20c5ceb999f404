"""Finds the squares first reached after each number of rolls. O(n²)."""

from __future__ import annotations


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]
        for height, row in enumerate(reversed(board)):
            jumps += row[::-1] if height % 2 else row
        last = len(jumps) - 1
        level, seen, rolls = {1}, {1}, 0
        while level:
            if last in level:
                return rolls
            reached = {to for square in level for to in range(square + 1, min(square + 6, last) + 1)}
            level = {to if jumps[to] == -1 else jumps[to] for to in reached} - seen
            seen |= level
            rolls += 1
        return -1
