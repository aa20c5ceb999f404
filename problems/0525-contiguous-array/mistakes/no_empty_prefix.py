# verdict: wrong_answer
# hint: a subarray may start at index 0

from __future__ import annotations


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first: dict[int, int] = {}
        balance = longest = 0
        for i, number in enumerate(nums):
            balance += 1 if number == 1 else -1
            if balance in first:
                longest = max(longest, i - first[balance])
            else:
                first[balance] = i
        return longest
