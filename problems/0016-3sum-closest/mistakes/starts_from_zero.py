# verdict: wrong_answer
# hint: start from a sum that really occurs

from __future__ import annotations


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums.sort()
        nearest = 0
        for first in range(len(nums) - 2):
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = nums[first] + nums[left] + nums[right]
                if abs(total - target) < abs(nearest - target):
                    nearest = total
                if total < target:
                    left += 1
                else:
                    right -= 1
        return nearest
