# verdict: wrong_answer
# hint: a stored index of 0 is a real position, though it counts as false

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        index_of: dict[int, int] = {}
        for index, number in enumerate(nums):
            if index_of.get(number):
                return True
            index_of[number] = index
        return False
