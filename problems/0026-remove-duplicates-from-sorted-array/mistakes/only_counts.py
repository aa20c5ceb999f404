# verdict: wrong_answer
# hint: the different values must be moved to the front

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        return len(set(nums))
