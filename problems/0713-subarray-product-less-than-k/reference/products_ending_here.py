from __future__ import annotations


class Solution:
    def numSubarrayProductLessThanK(self, nums: list[int], k: int) -> int:
        ending: dict[int, int] = {}
        count = 0
        for number in nums:
            ending[1] = ending.get(1, 0) + 1
            ending = {value * number: ways for value, ways in ending.items() if value * number < k}
            count += sum(ending.values())
        return count
