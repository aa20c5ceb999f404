# verdict: wrong_answer
# hint: with unequal pay, the job that ends first is not always worth taking

from __future__ import annotations

from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, pay in jobs:
            fits = bisect_right(ends, start)
            best.append(best[fits] + pay if best[fits] == best[-1] else best[-1])
        return best[-1]
