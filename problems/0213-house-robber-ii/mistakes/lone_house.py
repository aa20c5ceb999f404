# verdict: wrong_answer
# hint: with one house, dropping either end leaves nothing, but it can be robbed

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        def row(houses: list[int]) -> int:
            robbed = left = 0
            for cash in houses:
                robbed, left = left + cash, max(robbed, left)
            return max(robbed, left)

        return max(row(nums[:-1]), row(nums[1:]))
