# verdict: time_limit
# hint: looking back at every interval is quadratic; the one that ends soonest is always safe to keep

from __future__ import annotations


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        chains: list[tuple[int, int]] = []
        for start, end in sorted(intervals):
            chains.append((1 + max((length for length, last in chains if last <= start), default=0), end))
        return len(intervals) - max(chains)[0]
