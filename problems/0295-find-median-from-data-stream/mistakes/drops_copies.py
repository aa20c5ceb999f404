# verdict: wrong_answer
# hint: repeated numbers all count towards the median

from __future__ import annotations

from statistics import median


class MedianFinder:
    def __init__(self) -> None:
        self.numbers: list[int] = []

    def addNum(self, num: int) -> None:
        if num not in self.numbers:
            self.numbers.append(num)

    def findMedian(self) -> float:
        return median(self.numbers)
