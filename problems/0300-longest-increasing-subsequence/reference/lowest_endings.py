"""Keeps the lowest last value for each length. O(n log n)."""

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # endings[i] is the lowest value that ends an increasing subsequence of length i + 1.
        endings: list[int] = []
        for number in nums:
            length = bisect_left(endings, number)
            if length == len(endings):
                endings.append(number)
            else:
                endings[length] = number
        return len(endings)
