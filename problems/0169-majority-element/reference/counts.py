"""Takes the most common value. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return Counter(nums).most_common(1)[0][0]
