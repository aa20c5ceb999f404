# verdict: wrong_answer
# hint: the answer need not be one of the citation counts

from __future__ import annotations


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        return max((count for rank, count in enumerate(sorted(citations, reverse=True), 1) if rank >= count), default=0)
