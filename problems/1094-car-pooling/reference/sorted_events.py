from __future__ import annotations

from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        events = [(start, count) for count, start, _ in trips] + [(end, -count) for count, _, end in trips]
        return max(accumulate(change for _, change in sorted(events))) <= capacity
