# verdict: wrong_answer
# hint: a number may equal the total

from __future__ import annotations


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            for number in nums:
                if number < total or number == total == target:
                    ways[total] += ways[total - number]
        return ways[target]
