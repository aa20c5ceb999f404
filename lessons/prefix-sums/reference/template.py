from __future__ import annotations


class Solution:
    def rangeSums(self, nums: list[int], queries: list[list[int]]) -> list[int]:
        prefix = [0]  # prefix[i] is the sum of the first i elements.
        for value in nums:
            prefix.append(prefix[-1] + value)
        sums = []
        for left, right in queries:
            sums.append(prefix[right + 1] - prefix[left])
        return sums
