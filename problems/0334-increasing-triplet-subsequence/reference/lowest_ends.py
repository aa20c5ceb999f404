"""Keep the two lowest ends. O(n)."""

from __future__ import annotations

from math import inf


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        lowest = inf
        lowest_second = inf  # The lowest number that has a smaller one before it.
        for number in nums:
            if number <= lowest:
                lowest = number
            elif number <= lowest_second:
                lowest_second = number
            else:
                return True
        return False
