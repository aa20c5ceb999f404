from __future__ import annotations


class Solution:
    def nextGreater(self, nums: list[int]) -> list[int]:
        answer = [-1] * len(nums)
        waiting: list[int] = []  # Indices with no answer yet. Their values never rise.
        for i, value in enumerate(nums):
            while waiting and nums[waiting[-1]] < value:
                answer[waiting.pop()] = i
            waiting.append(i)
        return answer
