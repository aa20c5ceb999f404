# verdict: wrong_answer
# hint: each stone is used once, so go through the weights downwards

from __future__ import annotations


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        half = total // 2
        can = [True] + [False] * half
        for stone in stones:
            for weight in range(stone, half + 1):
                can[weight] = can[weight] or can[weight - stone]
        return total - 2 * max(weight for weight in range(half + 1) if can[weight])
