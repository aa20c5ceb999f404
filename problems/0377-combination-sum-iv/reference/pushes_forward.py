from __future__ import annotations

from collections import Counter


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        reached = Counter({0: 1})
        for total in range(target):
            if reached[total]:
                for number in nums:
                    reached[total + number] += reached[total]
        return reached[target]
