from __future__ import annotations


class Solution:
    def intersection(self, nums1: list[int], nums2: list[int]) -> list[int]:
        merged = sorted([*dict.fromkeys(nums1), *dict.fromkeys(nums2)])
        return [a for a, b in zip(merged, merged[1:]) if a == b]
