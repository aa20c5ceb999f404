# verdict: time_limit
# hint: finding the maximum k times takes billions of steps when k is large

from __future__ import annotations


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        for _ in range(k - 1):
            nums.remove(max(nums))
        return max(nums)
