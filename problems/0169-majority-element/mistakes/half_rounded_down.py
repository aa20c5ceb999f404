# verdict: wrong_answer
# hint: in an odd length, half rounded down is not a majority

from __future__ import annotations

from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(number for number, count in Counter(nums).items() if count >= len(nums) // 2)
