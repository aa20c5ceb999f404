# verdict: wrong_answer
# hint: do not stop when the sum passes `k`: a negative value can bring it back

from __future__ import annotations


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        count = 0
        for start in range(len(nums)):
            total = 0
            for value in nums[start:]:
                total += value
                count += total == k
                if total > k:
                    break
        return count
