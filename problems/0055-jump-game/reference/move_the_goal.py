"""Moves the goal back to each position that can reach it. O(n)."""

from __future__ import annotations


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        goal = len(nums) - 1
        for position in reversed(range(goal)):
            if position + nums[position] >= goal:
                goal = position
        return goal == 0
