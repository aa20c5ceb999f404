# verdict: time_limit
# hint: do not multiply each answer out afresh: neighbours share nearly all their factors

from __future__ import annotations

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        return [prod(nums[:index] + nums[index + 1 :]) for index in range(len(nums))]
