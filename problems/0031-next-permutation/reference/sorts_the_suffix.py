from __future__ import annotations

from bisect import bisect_right


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        for pivot in reversed(range(len(nums))):
            rest = sorted(nums[pivot:])
            if rest[-1] > nums[pivot]:
                nums[pivot:] = [rest.pop(bisect_right(rest, nums[pivot])), *rest]
                return
        nums.sort()
