# verdict: time_limit
# hint: with a fixed pivot and no part for equal numbers, sorted or equal input is quadratic

from __future__ import annotations


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = nums.pop()
            larger = [number for number in nums if number >= pivot]
            if k == len(larger) + 1:
                return pivot
            if k <= len(larger):
                nums = larger
            else:
                nums, k = [number for number in nums if number < pivot], k - len(larger) - 1
