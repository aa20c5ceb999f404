# verdict: wrong_answer
# hint: the pivot must be replaced by a strictly greater value

from __future__ import annotations


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        pivot = len(nums) - 2
        while pivot >= 0 and nums[pivot] >= nums[pivot + 1]:
            pivot -= 1
        if pivot >= 0:
            greater = len(nums) - 1
            while nums[greater] < nums[pivot]:
                greater -= 1
            nums[pivot], nums[greater] = nums[greater], nums[pivot]
        left, right = pivot + 1, len(nums) - 1
        while left < right:
            nums[left], nums[right] = nums[right], nums[left]
            left, right = left + 1, right - 1
