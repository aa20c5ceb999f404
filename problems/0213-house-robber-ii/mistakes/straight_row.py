# verdict: wrong_answer
# hint: the first and last houses are neighbours

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        def row(houses: list[int]) -> int:
            robbed = left = 0
            for cash in houses:
                robbed, left = left + cash, max(robbed, left)
            return max(robbed, left)

        return row(nums)
