# verdict: wrong_answer
# hint: a repeated number does not end a run

from __future__ import annotations


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        nums.sort()
        longest = length = 0
        for index, number in enumerate(nums):
            length = length + 1 if index and number == nums[index - 1] + 1 else 1
            longest = max(longest, length)
        return longest
