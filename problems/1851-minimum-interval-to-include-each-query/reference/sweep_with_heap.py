"""Sort the queries, and sweep with a heap. O((n + q) log(n + q))."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        intervals.sort()
        started: list[tuple[int, int]] = []  # A min-heap of (size, right end).
        sizes = [-1] * len(queries)
        at = 0
        for index in sorted(range(len(queries)), key=lambda index: queries[index]):
            query = queries[index]
            while at < len(intervals) and intervals[at][0] <= query:
                left, right = intervals[at]
                heappush(started, (right - left + 1, right))
                at += 1
            while started and started[0][1] < query:  # It is of no use to later queries either.
                heappop(started)
            if started:
                sizes[index] = started[0][0]
        return sizes
