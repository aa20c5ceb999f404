# verdict: wrong_answer
# hint: the numbers must strictly increase

from __future__ import annotations

from itertools import accumulate


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        least = accumulate(nums, min)
        greatest = list(accumulate(reversed(nums), max))[::-1]
        return any(low < number <= high for low, number, high in zip(least, nums, greatest))
