# verdict: wrong_answer
# hint: the element where the pointers meet must be written too

from __future__ import annotations


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [0] * len(nums)
        left, right = 0, len(nums) - 1
        for place in reversed(range(1, len(nums))):
            if abs(nums[left]) > abs(nums[right]):
                squares[place] = nums[left] * nums[left]
                left += 1
            else:
                squares[place] = nums[right] * nums[right]
                right -= 1
        return squares
