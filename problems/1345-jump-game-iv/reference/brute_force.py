"""Compares every two positions, for each number of jumps."""

from __future__ import annotations


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        reached, jumps = {0}, 0
        while len(arr) - 1 not in reached:
            reached = {to for to in range(len(arr)) if any(abs(to - at) == 1 or arr[to] == arr[at] for at in reached)}
            jumps += 1
        return jumps
