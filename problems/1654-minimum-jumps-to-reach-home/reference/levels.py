"""Goes one jump at a time, within a limit that suits every input. O(limit)."""

from __future__ import annotations


class Solution:
    def minimumJumps(self, forbidden: list[int], a: int, b: int, x: int) -> int:
        limit = 6000
        banned = set(forbidden)
        level = {(0, True)}
        seen = set(level)
        jumps = 0
        while level:
            if (x, True) in level or (x, False) in level:
                return jumps
            forwards = {(at + a, True) for at, _ in level if at + a <= limit}
            backwards = {(at - b, False) for at, may_go_back in level if may_go_back and at >= b}
            level = {state for state in forwards | backwards if state[0] not in banned and state not in seen}
            seen |= level
            jumps += 1
        return -1
