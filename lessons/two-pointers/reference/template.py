from __future__ import annotations


class Solution:
    def pairsBelow(self, nums: list[int], limit: int) -> int:
        left, right = 0, len(nums) - 1
        pairs = 0
        while left < right:
            if nums[left] + nums[right] < limit:
                pairs += right - left  # Every partner up to `right` works too.
                left += 1
            else:
                right -= 1  # Even the smallest partner is too large.
        return pairs
