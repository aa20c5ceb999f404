# verdict: wrong_answer
# hint: the reach can improve several times within one jump

from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = reach = 0
        for at, limit in enumerate(nums):
            if reach < len(nums) - 1 and at + limit > reach:
                jumps, reach = jumps + 1, at + limit
        return jumps
