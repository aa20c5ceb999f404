from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        totals = [0, *accumulate(weights)]

        def suffices(capacity: int) -> bool:
            shipped = 0
            for _ in range(min(days, len(weights))):
                shipped = totals[bisect_right(totals, shipped + capacity) - 1]
            return shipped == totals[-1]

        too_small = 0
        for bit in reversed(range(totals[-1].bit_length())):
            if not suffices(too_small + (1 << bit)):
                too_small += 1 << bit
        return too_small + 1
