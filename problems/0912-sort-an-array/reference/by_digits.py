from __future__ import annotations


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        least = min(nums)
        for shift in range(0, (max(nums) - least).bit_length(), 6):
            piles: list[list[int]] = [[] for _ in range(64)]
            for number in nums:
                piles[(number - least) >> shift & 63].append(number)
            nums = [number for pile in piles for number in pile]
        return nums
