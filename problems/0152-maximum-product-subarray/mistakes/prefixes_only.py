# verdict: wrong_answer
# hint: the best stretch may begin just after a negative number

from __future__ import annotations


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for side in [nums]:
            running = 1
            for number in side:
                running = (running or 1) * number
                best = max(best, running)
        return best
