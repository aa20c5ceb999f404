# verdict: wrong_answer
# hint: only the position is left out, not every copy of its value

from __future__ import annotations

from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        without = {
            value: prod(number for number in nums if number != value) if value else prod(filter(None, nums))
            for value in set(nums)
        }
        return [without[number] for number in nums]
