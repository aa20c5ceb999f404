# verdict: wrong_answer
# hint: a negative number may have the larger square

from __future__ import annotations


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [0] * len(nums)
        left, right = 0, len(nums) - 1
        for place in reversed(range(len(nums))):
            if nums[left] > nums[right]:
                squares[place] = nums[left] * nums[left]
                left += 1
            else:
                squares[place] = nums[right] * nums[right]
                right -= 1
        return squares
