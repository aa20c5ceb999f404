"""Picks the two smaller values, and looks the third up among the counts. O(n²)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        counts = Counter(nums)
        values = sorted(counts)
        triples = []
        for index, low in enumerate(values):
            for middle in values[index:]:
                high = -low - middle
                if high < middle:
                    break
                if high in counts:
                    triple = [low, middle, high]
                    if counts[middle] >= triple.count(middle):
                        triples.append(triple)
        return triples
