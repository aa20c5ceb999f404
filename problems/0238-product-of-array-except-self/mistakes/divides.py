# verdict: wrong_answer
# hint: the position of a lone zero gets the product of the others, which division cannot recover

from __future__ import annotations

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = prod(nums)
        return [total // number if number else 0 for number in nums]
