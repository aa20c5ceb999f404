# verdict: wrong_answer
# hint: an empty subarray does not count, even when `k` is 0

from __future__ import annotations


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = {0: 1}
        total = count = 0
        for value in nums:
            total += value
            count += seen.get(total - k, 0) + (k == 0)
            seen[total] = seen.get(total, 0) + 1
        return count
