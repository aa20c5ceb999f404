# verdict: wrong_answer
# hint: the totals are added together

from __future__ import annotations


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        def total(i: int, xor: int) -> int:
            """The sum over every choice from index i on, where the earlier choices give `xor`."""
            if i == len(nums):
                return xor
            return total(i + 1, xor ^ nums[i]) ^ total(i + 1, xor)

        return total(0, 0)
