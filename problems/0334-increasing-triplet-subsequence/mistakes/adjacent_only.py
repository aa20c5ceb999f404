# verdict: wrong_answer
# hint: the three numbers need not be neighbours

from __future__ import annotations


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        return any(a < b < c for a, b, c in zip(nums, nums[1:], nums[2:]))
