"""Three reversals. O(n)."""

from __future__ import annotations


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        def reverse(left: int, right: int) -> None:
            while left < right:
                nums[left], nums[right] = nums[right], nums[left]
                left, right = left + 1, right - 1

        k %= len(nums)  # A full turn changes nothing.
        reverse(0, len(nums) - 1)
        reverse(0, k - 1)
        reverse(k, len(nums) - 1)
