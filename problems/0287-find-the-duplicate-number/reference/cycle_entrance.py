"""Treats values as links, and finds where the walk from 0 enters its cycle. O(n)."""

from __future__ import annotations


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        # At equal speeds, a walker from the start and one from the meeting place join at the entrance.
        from_start = 0
        while from_start != slow:
            from_start, slow = nums[from_start], nums[slow]
        return slow
