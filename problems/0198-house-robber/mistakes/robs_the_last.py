# verdict: wrong_answer
# hint: the best plan may leave the last house

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        robbed = left = 0
        for cash in nums:
            robbed, left = left + cash, max(robbed, left)
        return robbed
