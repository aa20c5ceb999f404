"""Sort by end, and search for the last job that fits. O(n log n)."""

from __future__ import annotations

from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]  # best[i] is the most from the first i jobs.
        for _, start, pay in jobs:
            fits = bisect_right(ends, start)  # So many jobs end by this one's start.
            best.append(max(best[-1], best[fits] + pay))
        return best[-1]
