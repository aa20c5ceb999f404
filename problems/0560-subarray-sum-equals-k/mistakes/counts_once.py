# verdict: wrong_answer
# hint: a prefix sum that occurs several times counts each time

from __future__ import annotations


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = {0: 1}
        total = count = 0
        for value in nums:
            total += value
            count += seen.get(total - k, 0)
            seen[total] = 1
        return count
