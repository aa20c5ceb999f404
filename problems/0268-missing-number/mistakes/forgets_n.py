# verdict: wrong_answer
# hint: the indices stop at n - 1, so n must be included separately

from __future__ import annotations


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = 0
        for index, value in enumerate(nums):
            missing ^= index ^ value
        return missing
