# verdict: wrong_answer
# hint: different orders count separately, so the totals belong in the outer loop

from __future__ import annotations


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for number in nums:
            for total in range(1, target + 1):
                if number <= total:
                    ways[total] += ways[total - number]
        return ways[target]
