from __future__ import annotations


class Solution:
    def runLengths(self, nums: list[int]) -> list[int]:
        lengths = []
        start = 0
        while start < len(nums):  # One turn deals with one whole group.
            end = start
            while end < len(nums) and nums[end] == nums[start]:
                end += 1
            lengths.append(end - start)
            start = end
        return lengths
