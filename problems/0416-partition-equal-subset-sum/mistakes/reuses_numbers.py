# verdict: wrong_answer
# hint: going upwards through one table lets a number be used more than once

from __future__ import annotations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        reachable = [True] + [False] * half
        for number in nums:
            for total in range(number, half + 1):
                reachable[total] |= reachable[total - number]
        return not odd and reachable[half]
