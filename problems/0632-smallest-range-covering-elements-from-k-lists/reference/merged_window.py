from __future__ import annotations

from collections import Counter


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        merged = sorted((value, owner) for owner, values in enumerate(nums) for value in values)
        inside: Counter[int] = Counter()
        left, ranges = 0, []
        for high, owner in merged:
            inside[owner] += 1
            while inside[merged[left][1]] > 1:
                inside[merged[left][1]] -= 1
                left += 1
            if len(inside) == len(nums):
                ranges.append([merged[left][0], high])
        return min(ranges, key=lambda ends: ends[1] - ends[0])
