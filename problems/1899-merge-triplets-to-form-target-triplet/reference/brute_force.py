"""Merge every three triplets. O(n³)."""

from __future__ import annotations

from itertools import product


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        for a, b, c in product(triplets, repeat=3):
            if [max(a[place], b[place], c[place]) for place in range(3)] == target:
                return True
        return False
