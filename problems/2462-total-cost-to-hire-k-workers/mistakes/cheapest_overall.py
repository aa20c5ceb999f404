# verdict: wrong_answer
# hint: workers in the middle cannot be hired until they come into view

from __future__ import annotations


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        return sum(sorted(costs)[:k])
