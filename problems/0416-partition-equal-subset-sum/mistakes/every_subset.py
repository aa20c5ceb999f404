# verdict: time_limit
# hint: many subsets have the same sum; track the sums, not the subsets

from __future__ import annotations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        def fills(at: int, room: int) -> bool:
            if room <= 0 or at == len(nums):
                return room == 0
            return fills(at + 1, room - nums[at]) or fills(at + 1, room)

        return sum(nums) % 2 == 0 and fills(0, sum(nums) // 2)
