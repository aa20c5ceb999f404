from __future__ import annotations


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        spare: list[int] = []
        boats = 0
        for weight in sorted(people, reverse=True):
            if spare and spare[-1] >= weight:
                spare.pop()
            else:
                spare.append(limit - weight)
                boats += 1
        return boats
