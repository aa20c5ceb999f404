"""Merge everything that does no harm. O(n)."""

from __future__ import annotations


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merged = [0, 0, 0]
        for triplet in triplets:
            if triplet[0] <= target[0] and triplet[1] <= target[1] and triplet[2] <= target[2]:  # It can do no harm.
                merged = [max(merged[place], triplet[place]) for place in range(3)]
        return merged == target
