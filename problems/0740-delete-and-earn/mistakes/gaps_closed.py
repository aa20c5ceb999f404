# verdict: wrong_answer
# hint: two values clash only if they differ by 1

from __future__ import annotations


class Solution:
    def deleteAndEarn(self, nums: list[int]) -> int:
        points = [0] * (max(nums) + 1)
        for number in nums:
            points[number] += number
        before = best = 0
        for earned in filter(None, points):
            before, best = best, max(best, before + earned)
        return best
