# verdict: wrong_answer
# hint: giving each number to the lighter group misses splits such as 3 + 3 = 2 + 2 + 2

from __future__ import annotations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        gap = 0
        for number in sorted(nums, reverse=True):
            gap = abs(gap - number)
        return gap == 0
