# verdict: wrong_answer
# hint: the best stretch may overlap the one that just ran out of flips

from __future__ import annotations


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        stops = [-1, *(at for at, bit in enumerate(nums) if bit == 0), len(nums)]
        return max(
            (after - before - 1 for before, after in list(zip(stops, stops[k + 1 :]))[:: k + 1]), default=len(nums)
        )
