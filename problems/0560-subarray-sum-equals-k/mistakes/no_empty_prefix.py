# verdict: wrong_answer
# hint: count the empty prefix, or subarrays that start at index 0 are missed

from __future__ import annotations


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen: dict[int, int] = {}
        total = count = 0
        for value in nums:
            total += value
            count += seen.get(total - k, 0)
            seen[total] = seen.get(total, 0) + 1
        return count
