# verdict: wrong_answer
# hint: the same values in another order are the same subset

from __future__ import annotations

from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found = {subset for size in range(len(nums) + 1) for subset in combinations(nums, size)}
        return [list(subset) for subset in found]
