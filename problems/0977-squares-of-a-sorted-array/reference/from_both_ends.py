"""Take the larger square from either end. O(n)."""

from __future__ import annotations


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [0] * len(nums)
        left, right = 0, len(nums) - 1
        for place in reversed(range(len(nums))):  # The largest square is at one of the ends.
            if abs(nums[left]) > abs(nums[right]):
                squares[place] = nums[left] * nums[left]
                left += 1
            else:
                squares[place] = nums[right] * nums[right]
                right -= 1
        return squares
