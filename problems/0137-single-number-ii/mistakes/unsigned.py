# verdict: wrong_answer
# hint: in Python, bit 31 does not make a number negative by itself

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return sum(sum(number >> bit & 1 for number in nums) % 3 << bit for bit in range(32))
