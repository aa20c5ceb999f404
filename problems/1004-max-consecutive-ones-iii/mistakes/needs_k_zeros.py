# verdict: wrong_answer
# hint: you need not use all the flips

from __future__ import annotations


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        stops = [-1, *(at for at, bit in enumerate(nums) if bit == 0), len(nums)]
        return max((after - before - 1 for before, after in zip(stops, stops[k + 1 :])), default=0)
