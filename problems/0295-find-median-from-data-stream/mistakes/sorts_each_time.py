# verdict: time_limit
# hint: sorting all the numbers afresh for each query is too slow

from __future__ import annotations

from statistics import median


class MedianFinder:
    def __init__(self) -> None:
        self.numbers: list[int] = []

    def addNum(self, num: int) -> None:
        self.numbers.append(num)

    def findMedian(self) -> float:
        return median(self.numbers)
