# verdict: wrong_answer
# hint: the average need not be a whole number

from __future__ import annotations

from itertools import accumulate


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        prefix = [0, *accumulate(nums)]
        return max(after - before for before, after in zip(prefix, prefix[k:])) // k
