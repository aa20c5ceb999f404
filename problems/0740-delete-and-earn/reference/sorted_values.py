from __future__ import annotations

from collections import Counter


class Solution:
    def deleteAndEarn(self, nums: list[int]) -> int:
        gains = {-1: 0}
        for value, count in sorted(Counter(nums).items()):
            gains[value] = max(0, value * count - gains.get(value - 1, 0))
        return sum(gains.values())
