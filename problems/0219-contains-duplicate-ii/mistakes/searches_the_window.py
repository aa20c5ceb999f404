# verdict: time_limit
# hint: searching k elements for each is too slow; keep them in a set

from __future__ import annotations


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        return any(number in nums[max(0, at - k) : at] for at, number in enumerate(nums))
