# verdict: wrong_answer
# hint: a lower bound says where the target would go, even when it is absent

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        index = bisect_left(nums, target)
        return index if index < len(nums) else -1
