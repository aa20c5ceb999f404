# verdict: wrong_answer
# hint: the loop must reach the stone's own weight

from __future__ import annotations


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        half = total // 2
        can = [True] + [False] * half
        for stone in stones:
            for weight in range(half, stone, -1):
                can[weight] = can[weight] or can[weight - stone]
        return total - 2 * max(weight for weight in range(half + 1) if can[weight])
