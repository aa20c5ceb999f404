# verdict: wrong_answer
# hint: a shorter jump can land on a position that goes much further

from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        at = jumps = 0
        while at < len(nums) - 1:
            at, jumps = at + max(nums[at], 1), jumps + 1
        return jumps
