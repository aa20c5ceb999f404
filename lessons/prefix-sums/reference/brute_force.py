"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def rangeSums(self, nums: list[int], queries: list[list[int]]) -> list[int]:
        return [sum(nums[left : right + 1]) for left, right in queries]
