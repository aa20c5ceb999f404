from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        totals = [0, *accumulate(nums)]

        def suffices(limit: int) -> bool:
            at = 0
            for _ in range(k):
                at = bisect_right(totals, totals[at] + limit) - 1
            return at == len(nums)

        too_small = -1
        for bit in reversed(range(totals[-1].bit_length() + 1)):
            if not suffices(too_small + (1 << bit)):
                too_small += 1 << bit
        return too_small + 1
