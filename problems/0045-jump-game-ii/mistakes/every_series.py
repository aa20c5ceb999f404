# verdict: time_limit
# hint: many series of jumps reach the same position; only the shortest matters

from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        def fewest(at: int) -> int:
            if at >= len(nums) - 1:
                return 0
            return 1 + min((fewest(at + step) for step in range(1, nums[at] + 1)), default=len(nums))

        return fewest(0)
