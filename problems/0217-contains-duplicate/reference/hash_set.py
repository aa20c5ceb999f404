"""Remembers every number met so far. O(n)."""

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for number in nums:
            # The set holds exactly the numbers to the left of this one.
            if number in seen:
                return True
            seen.add(number)
        return False
