"""Finds the positions that take one more jump, until one is the last. O(n)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        positions = defaultdict(list)
        for at, value in enumerate(arr):
            positions[value].append(at)
        level, seen = {0}, {-1, 0}
        jumps = 0
        while len(arr) - 1 not in level:
            onward = set()
            for at in level:
                onward.update([at - 1, at + 1, *positions.pop(arr[at], [])])
            level = onward - seen
            seen |= level
            jumps += 1
        return jumps
