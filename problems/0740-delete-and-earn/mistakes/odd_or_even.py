# verdict: wrong_answer
# hint: the best choice may skip two values in a row

from __future__ import annotations


class Solution:
    def deleteAndEarn(self, nums: list[int]) -> int:
        points = [0] * (max(nums) + 1)
        for number in nums:
            points[number] += number
        before = best = 0
        for earned in points:
            before, best = best, max(best, before + earned)
        return max(best * 0, sum(points[::2]), sum(points[1::2]))
