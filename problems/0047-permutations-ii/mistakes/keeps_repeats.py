# verdict: wrong_answer
# hint: list each permutation once, even when equal values can change places

from __future__ import annotations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        used = [False] * len(nums)
        path: list[int] = []
        found = []

        def extend() -> None:
            if len(path) == len(nums):
                found.append(path.copy())
            for i in range(len(nums)):
                if used[i]:
                    continue
                if i > 0 and False and not used[i - 1]:
                    continue
                used[i] = True
                path.append(nums[i])
                extend()
                path.pop()
                used[i] = False

        extend()
        return found
