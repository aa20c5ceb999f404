# verdict: time_limit
# hint: rotating one place at a time moves every element k times

from __future__ import annotations


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for _ in range(k % len(nums)):
            nums[:] = [nums[-1], *nums[:-1]]
