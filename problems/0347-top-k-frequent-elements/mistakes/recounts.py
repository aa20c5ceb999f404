# verdict: time_limit
# hint: counting each number separately reads the array again and again; one pass can count them all

from __future__ import annotations


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = {number: nums.count(number) for number in nums}
        return sorted(counts, key=lambda number: counts[number], reverse=True)[:k]
