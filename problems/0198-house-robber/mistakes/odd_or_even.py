# verdict: wrong_answer
# hint: the best plan may skip two houses in a row

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(sum(nums[::2]), sum(nums[1::2]))
