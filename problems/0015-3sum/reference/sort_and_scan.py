"""Fixes the smallest number, and finds its pairs with two pointers. O(n²)."""

from __future__ import annotations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples: list[list[int]] = []
        for first, smallest in enumerate(nums):
            if smallest > 0:
                break
            # The previous copy has already found every triple that starts with this value.
            if first > 0 and smallest == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = smallest + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([smallest, nums[left], nums[right]])
                    left += 1
                    # The same second value would give the same triple.
                    while left < right and nums[left] == nums[left - 1]:
                        left += 1
        return triples
