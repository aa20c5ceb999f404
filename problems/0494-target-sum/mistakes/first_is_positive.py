# verdict: wrong_answer
# hint: the first number can have a minus too

from __future__ import annotations

from collections import Counter


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = Counter({nums[0]: 1})
        for number in nums[1:]:
            after: Counter[int] = Counter()
            for total, count in ways.items():
                for signed in (number, -number):
                    after[total + signed] += count
            ways = after
        return ways[target]
