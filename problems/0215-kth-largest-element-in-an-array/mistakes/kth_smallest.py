# verdict: wrong_answer
# hint: places are counted from the largest number

from __future__ import annotations


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(nums)[k - 1]
