"""Adds up the changes afresh for each point. O(n²)."""

from __future__ import annotations


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(sum(gain[:legs]) for legs in range(len(gain) + 1))
