# verdict: time_limit or memory_limit
# hint: there are far too many pairs to list; merge the sorted rows with a heap

from __future__ import annotations


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return sorted(([a, b] for a in nums1[:k] for b in nums2[:k]), key=sum)[:k]
