# verdict: wrong_answer
# hint: the search starts at 1, not at the least positive value in the array

from __future__ import annotations


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = set(nums)
        missing = min((number for number in nums if number > 0), default=1)
        while missing in present:
            missing += 1
        return missing
