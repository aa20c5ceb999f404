"""Sort, fix one value, and close in with two pointers. O(n²)."""

from __future__ import annotations


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums.sort()
        nearest = sum(nums[:3])
        for first in range(len(nums) - 2):
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = nums[first] + nums[left] + nums[right]
                if abs(total - target) < abs(nearest - target):
                    nearest = total
                if total < target:
                    left += 1  # Any other partner would make it smaller still.
                else:
                    right -= 1
        return nearest
