# verdict: wrong_answer
# hint: from four numbers on, rotations and their reversals are not all the orders

from __future__ import annotations


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        turns = [nums[index:] + nums[:index] for index in range(len(nums))]
        return turns + [turn[::-1] for turn in turns if turn[::-1] not in turns]
