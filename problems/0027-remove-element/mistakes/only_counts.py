# verdict: wrong_answer
# hint: the elements that stay must be moved to the front

from __future__ import annotations


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        return len(nums) - nums.count(val)
