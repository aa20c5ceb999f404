# verdict: wrong_answer
# hint: the 0s and 1s must lie together in one subarray

from __future__ import annotations


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first = {0: -1}
        balance = longest = 0
        for i, number in enumerate(nums):
            balance += 1 if number == 1 else -1
            if balance in first:
                longest = max(longest, i - first[balance])
            else:
                first[balance] = i
        return max(longest, 2 * min(nums.count(0), nums.count(1)))
