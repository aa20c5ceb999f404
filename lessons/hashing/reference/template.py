from __future__ import annotations


class Solution:
    def countPairs(self, nums: list[int], target: int) -> int:
        seen: dict[int, int] = {}
        pairs = 0
        for value in nums:
            pairs += seen.get(target - value, 0)  # Ask about the earlier elements,
            seen[value] = seen.get(value, 0) + 1  # and then join them.
        return pairs
