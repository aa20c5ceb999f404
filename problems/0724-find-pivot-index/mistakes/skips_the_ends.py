# verdict: wrong_answer
# hint: the first or the last index can be a pivot

from __future__ import annotations

from itertools import accumulate


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        prefix = [0, *accumulate(nums)]
        for index in range(1, len(nums) - 1):
            if prefix[index] == prefix[-1] - prefix[index + 1]:
                return index
        return -1
