"""Adds each value to a set, and removes it when its partner comes. O(n)."""

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        unmatched: set[int] = set()
        for number in nums:
            unmatched ^= {number}
        return unmatched.pop()
