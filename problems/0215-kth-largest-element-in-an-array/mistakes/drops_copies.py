# verdict: wrong_answer
# hint: equal numbers each take a place

from __future__ import annotations


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(set(nums))[-k:][0]
