"""Try each capacity in turn. O(n·sum)."""

from __future__ import annotations


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        capacity = max(weights)
        while True:
            needed, load = 1, 0
            for weight in weights:
                load += weight
                if load > capacity:
                    needed, load = needed + 1, weight
            if needed <= days:
                return capacity
            capacity += 1
