"""Smash every pair, in every order. O(n·(n!)²)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        if len(stones) == 1:
            return stones[0]
        least = sum(stones)
        for i, j in combinations(range(len(stones)), 2):
            others = stones[:i] + stones[i + 1 : j] + stones[j + 1 :]
            least = min(least, self.lastStoneWeightII([*others, abs(stones[i] - stones[j])]))
        return least
