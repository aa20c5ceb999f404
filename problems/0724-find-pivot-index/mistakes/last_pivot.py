# verdict: wrong_answer
# hint: return the first pivot

from __future__ import annotations

from itertools import accumulate


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        prefix = [0, *accumulate(nums)]
        for index in reversed(range(len(nums))):
            if prefix[index] == prefix[-1] - prefix[index + 1]:
                return index
        return -1
