# verdict: wrong_answer
# hint: with two zeros, every product includes one of them

from __future__ import annotations

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = prod(number for number in nums if number)
        if 0 in nums:
            return [0 if number else total for number in nums]
        return [total // number for number in nums]
