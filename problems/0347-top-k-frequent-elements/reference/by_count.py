"""Files each number under its count, and reads from the highest count down. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        # buckets[c] lists the numbers that occur exactly c times.
        buckets: list[list[int]] = [[] for _ in range(len(nums) + 1)]
        for number, count in counts.items():
            buckets[count].append(number)
        top: list[int] = []
        # There is no tie for the last place, so whole buckets add up to exactly k.
        while len(top) < k:
            top.extend(buckets.pop())
        return top
