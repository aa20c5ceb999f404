# verdict: wrong_answer
# hint: Python's integers have no sign bit, so 32 collected bits make a positive number

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return sum((sum(number >> bit & 1 for number in nums) % 2) << bit for bit in range(32))
