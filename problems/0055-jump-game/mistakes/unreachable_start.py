# verdict: wrong_answer
# hint: a position helps only if you can get to it

from __future__ import annotations


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        return len(nums) == 1 or any(at + limit >= len(nums) - 1 for at, limit in enumerate(nums[:-1]))
