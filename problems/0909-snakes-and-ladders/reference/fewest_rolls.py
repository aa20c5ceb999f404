"""Unroll the board, and search roll by roll. O(n²)."""

from __future__ import annotations

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]  # Index 0 is unused, so that an index is a square's number.
        for height, row in enumerate(reversed(board)):
            jumps += row[::-1] if height % 2 else row
        last = len(jumps) - 1

        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for reached in range(square + 1, min(square + 6, last) + 1):
                end = reached if jumps[reached] == -1 else jumps[reached]
                if end not in rolls:  # Mark where the roll ends, not where the die led.
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return rolls.get(last, -1)
