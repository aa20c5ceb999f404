# verdict: wrong_answer
# hint: landing exactly on the last position is enough

from __future__ import annotations


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        goal = len(nums)
        for position in reversed(range(goal)):
            if position + nums[position] >= goal:
                goal = position
        return goal == 0
