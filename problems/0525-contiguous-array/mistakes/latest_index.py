# verdict: wrong_answer
# hint: keep the first index of each balance, for the longest subarray

from __future__ import annotations


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first = {0: -1}
        balance = longest = 0
        for i, number in enumerate(nums):
            balance += 1 if number == 1 else -1
            if balance in first:
                longest = max(longest, i - first[balance])
            first[balance] = i
        return longest
