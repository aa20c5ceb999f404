# verdict: wrong_answer
# hint: smashing the two heaviest stones is not always the best

from __future__ import annotations


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            stones.append(stones.pop() - stones.pop())
        total = sum(stones)
        half = total // 2
        can = [True] + [False] * half
        for stone in stones:
            for weight in range(half, stone - 1, -1):
                can[weight] = can[weight] or can[weight - stone]
        return total - 2 * max(weight for weight in range(half + 1) if can[weight])
