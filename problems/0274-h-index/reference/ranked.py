"""Rank the papers. O(n log n)."""

from __future__ import annotations


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        citations.sort(reverse=True)
        h = 0
        while h < len(citations) and citations[h] >= h + 1:  # Index h holds the paper of rank h + 1.
            h += 1
        return h
