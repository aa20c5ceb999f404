# verdict: wrong_answer
# hint: exactly h citations are enough

from __future__ import annotations


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        return sum(count > rank for rank, count in enumerate(sorted(citations, reverse=True), 1))
