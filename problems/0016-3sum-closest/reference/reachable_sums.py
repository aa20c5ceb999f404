from __future__ import annotations


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        least = min(nums)
        ones = twos = threes = 0  # Bit s says whether so many shifted values can add up to s.
        for number in nums:
            shift = number - least
            threes, twos, ones = threes | twos << shift, twos | ones << shift, ones | 1 << shift
        sums = (at + 3 * least for at, bit in enumerate(bin(threes)[::-1]) if bit == "1")
        return min(sums, key=lambda total: abs(total - target))
