# verdict: wrong_answer
# hint: a job may start just as another ends

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, pay in jobs:
            fits = bisect_left(ends, start)
            best.append(max(best[-1], best[fits] + pay))
        return best[-1]
