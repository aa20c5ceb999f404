"""Counts the values."""

from __future__ import annotations

from collections import Counter


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(number for number, count in Counter(nums).items() if count == 1)
