# verdict: wrong_answer
# hint: the missing number may be n, above everything in the array

from __future__ import annotations


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        n = max(nums)
        return n * (n + 1) // 2 - sum(nums)
