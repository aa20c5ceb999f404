"""Search the settings, nearest first. O(states + d)."""

from __future__ import annotations

from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        closed = set(deadends)  # Dead ends, and settings that have been queued.
        if "0000" in closed:
            return -1
        closed.add("0000")
        queue = deque([("0000", 0)])
        while queue:
            setting, moves = queue.popleft()
            if setting == target:
                return moves
            for wheel in range(4):
                for turn in (1, 9):  # Nine notches up is one notch down.
                    digit = (int(setting[wheel]) + turn) % 10
                    turned = setting[:wheel] + str(digit) + setting[wheel + 1 :]
                    if turned not in closed:
                        closed.add(turned)
                        queue.append((turned, moves + 1))
        return -1
