# verdict: wrong_answer
# hint: the first element stays, even if it equals your marker

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        previous = -1
        for number in nums:
            if number != previous:
                nums[kept] = previous = number
                kept += 1
        return kept
