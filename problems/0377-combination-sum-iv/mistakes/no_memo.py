# verdict: time_limit
# hint: each amount is counted again for every way to reach it; store it

from __future__ import annotations


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        if target == 0:
            return 1
        return sum(self.combinationSum4(nums, target - number) for number in nums if number <= target)
