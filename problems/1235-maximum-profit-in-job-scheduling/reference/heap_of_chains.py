from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        running: list[tuple[int, int]] = []
        banked = 0
        for start, end, pay in sorted(zip(startTime, endTime, profit)):
            while running and running[0][0] <= start:
                banked = max(banked, heappop(running)[1])
            heappush(running, (end, banked + pay))
        return max(total for _, total in running)
