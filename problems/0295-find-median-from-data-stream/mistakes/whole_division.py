# verdict: wrong_answer
# hint: the mean of the middle two can end in .5

from __future__ import annotations

from heapq import heappush, heappushpop


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []  # negated, so that the largest is on top
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        if len(self.lower) == len(self.upper):
            heappush(self.upper, -heappushpop(self.lower, -num))
        else:
            heappush(self.lower, -heappushpop(self.upper, num))

    def findMedian(self) -> float:
        if len(self.upper) > len(self.lower):
            return self.upper[0]
        return (self.upper[0] - self.lower[0]) // 2
