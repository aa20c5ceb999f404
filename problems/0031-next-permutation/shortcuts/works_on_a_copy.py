from __future__ import annotations

from bisect import bisect_right


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        copy = nums.copy()
        pivot = next((i for i in reversed(range(len(copy) - 1)) if copy[i] < copy[i + 1]), None)
        if pivot is None:
            nums[:] = copy[::-1]
            return
        rest = sorted(copy[pivot:])
        nums[pivot:] = [rest.pop(bisect_right(rest, copy[pivot])), *rest]
