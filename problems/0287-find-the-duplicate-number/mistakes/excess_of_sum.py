# verdict: wrong_answer
# hint: the value can occur more than twice, with others missing

from __future__ import annotations


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        n = len(nums) - 1
        return sum(nums) - n * (n + 1) // 2
