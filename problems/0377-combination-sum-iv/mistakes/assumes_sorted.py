# verdict: wrong_answer
# hint: the numbers are not sorted, so a large one does not end the loop

from __future__ import annotations


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            for number in nums:
                if number <= total:
                    ways[total] += ways[total - number]
                else:
                    break
        return ways[target]
