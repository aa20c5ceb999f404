"""Takes the largest prefix sum. O(n)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(accumulate(gain, initial=0))
