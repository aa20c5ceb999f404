# verdict: time_limit
# hint: the same remaining houses are solved many times; remember each answer

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        if not nums:
            return 0
        return max(self.rob(nums[1:]), nums[0] + self.rob(nums[2:]))
