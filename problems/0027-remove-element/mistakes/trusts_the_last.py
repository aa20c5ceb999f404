# verdict: wrong_answer
# hint: the element that you bring in from the end may match too

from __future__ import annotations


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        at, end = 0, len(nums)
        while at < end:
            if nums[at] == val:
                end -= 1
                nums[at] = nums[end]
            at += 1
        return end
