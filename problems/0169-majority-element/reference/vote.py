"""The Boyer-Moore vote. O(n)."""

from __future__ import annotations


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = lead = 0
        for number in nums:
            if lead == 0:  # Everything so far has cancelled.
                candidate = number
            lead += 1 if number == candidate else -1
        return candidate
