# verdict: wrong_answer
# hint: rank the numbers by their counts, not by their values

from __future__ import annotations

from collections import Counter
from heapq import nlargest


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return [number for number, _ in nlargest(k, Counter(nums).items())]
