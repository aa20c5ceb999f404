# verdict: wrong_answer
# hint: having exactly v elements at or below v does not prove a repeat among them

from __future__ import annotations


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        low, high = 1, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if sum(number <= middle for number in nums) >= middle:
                high = middle
            else:
                low = middle + 1
        return low
