# verdict: wrong_answer
# hint: equal numbers are neighbours only after sorting

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(left == right for left, right in zip(nums, nums[1:]))
