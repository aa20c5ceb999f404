# verdict: wrong_answer
# hint: no jump is needed once you are on the last position

from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = block_end = reach = 0
        for at, limit in enumerate(nums):
            reach = max(reach, at + limit)
            if at == block_end:
                jumps, block_end = jumps + 1, reach
        return jumps
