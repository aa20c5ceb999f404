"""Tries every deletion. O(n²)."""

from __future__ import annotations


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        text = "".join(map(str, nums))
        return max(len(run) for at in range(len(text)) for run in (text[:at] + text[at + 1 :]).split("0"))
