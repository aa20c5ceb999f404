# verdict: wrong_answer
# hint: a set does not keep its values in order

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        values = list(set(nums))
        nums[: len(values)] = values
        return len(values)
