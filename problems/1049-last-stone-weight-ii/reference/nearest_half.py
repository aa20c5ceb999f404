"""Find the subset sum that is nearest to half. O(n·s)."""

from __future__ import annotations


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        half = total // 2
        can = [True] + [False] * half  # Whether some subset has this weight.
        for stone in stones:
            for weight in range(half, stone - 1, -1):  # Downwards, so that the stone is used once.
                can[weight] = can[weight] or can[weight - stone]
        return total - 2 * max(weight for weight in range(half + 1) if can[weight])
