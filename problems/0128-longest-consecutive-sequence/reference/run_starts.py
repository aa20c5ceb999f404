"""Walks each run from its first number only. O(n)."""

from __future__ import annotations


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            # A number with a predecessor is counted as part of an earlier start's run.
            if start - 1 in present:
                continue
            length = 1
            while start + length in present:
                length += 1
            longest = max(longest, length)
        return longest
