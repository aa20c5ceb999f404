# verdict: wrong_answer
# hint: every copy of a value can be earned

from __future__ import annotations


class Solution:
    def deleteAndEarn(self, nums: list[int]) -> int:
        points = [0] * (max(nums) + 1)
        for number in nums:
            points[number] = number
        before = best = 0
        for earned in points:
            before, best = best, max(best, before + earned)
        return best
