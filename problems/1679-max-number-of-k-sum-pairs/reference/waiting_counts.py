"""Pairs each number with one that is waiting. O(n)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting: dict[int, int] = defaultdict(int)
        moves = 0
        for number in nums:
            if waiting[k - number] > 0:
                waiting[k - number] -= 1
                moves += 1
            else:
                waiting[number] += 1
        return moves
