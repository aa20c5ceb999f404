from __future__ import annotations

from collections import Counter


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        counts = Counter(nums)
        values = sorted(counts)
        found = []
        for i, a in enumerate(values):
            for j, b in enumerate(values[i:], i):
                for c in values[j:]:
                    d = target - a - b - c
                    if d < c:
                        break
                    if d in counts and not Counter([a, b, c, d]) - counts:
                        found.append([a, b, c, d])
        return found
