# verdict: wrong_answer
# hint: `k` is how many numbers to return, not how often they must occur

from __future__ import annotations

from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return [number for number, count in Counter(nums).items() if count >= k]
