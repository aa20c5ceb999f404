"""Remembers where each value was last seen. O(n)."""

from __future__ import annotations


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        latest: dict[int, int] = {}
        for at, number in enumerate(nums):
            if number in latest and at - latest[number] <= k:
                return True
            # For every later element, this copy is nearer than the old one.
            latest[number] = at
        return False
