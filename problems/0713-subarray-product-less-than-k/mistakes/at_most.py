# verdict: wrong_answer
# hint: the product must be strictly less than k

from __future__ import annotations


class Solution:
    def numSubarrayProductLessThanK(self, nums: list[int], k: int) -> int:
        left = count = 0
        running = 1
        for right, number in enumerate(nums):
            running *= number
            while left <= right and running > k:
                running //= nums[left]
                left += 1
            count += right - left + 1
        return count
