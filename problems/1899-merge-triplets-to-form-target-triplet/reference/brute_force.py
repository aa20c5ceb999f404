"""Merges every three triplets. O(n³)."""

from __future__ import annotations

from itertools import product


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return any([max(column) for column in zip(*three)] == target for three in product(triplets, repeat=3))
