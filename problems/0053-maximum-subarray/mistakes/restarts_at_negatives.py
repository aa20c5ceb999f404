# verdict: wrong_answer
# hint: a negative number is worth crossing when the sum so far outweighs it

from __future__ import annotations


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, running = nums[0], 0
        for number in nums:
            best = max(best, running + number)
            running = running + number if number >= 0 else 0
        return best
