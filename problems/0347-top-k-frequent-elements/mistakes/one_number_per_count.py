# verdict: wrong_answer
# hint: numbers that occur equally often overwrite each other in a map keyed by count

from __future__ import annotations

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        by_count = {count: number for number, count in Counter(nums).items()}
        return [by_count[count] for count in sorted(by_count, reverse=True)[:k]]
