# verdict: time_limit
# hint: the same dead ends are explored again and again; only the furthest reach matters

from __future__ import annotations


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        def finishes(at: int) -> bool:
            return at >= len(nums) - 1 or any(finishes(at + step) for step in range(nums[at], 0, -1))

        return finishes(0)
