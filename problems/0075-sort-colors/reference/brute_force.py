"""Count each colour, and then write them out. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        counts = Counter(nums)
        write = 0
        for colour in range(3):
            for _ in range(counts[colour]):
                nums[write] = colour
                write += 1
