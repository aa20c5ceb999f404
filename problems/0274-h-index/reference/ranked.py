"""Counts the papers that are cited at least as often as their rank. O(n log n)."""

from __future__ import annotations


class Solution:
    def hIndex(self, citations: list[int]) -> int:
        return sum(count >= rank for rank, count in enumerate(sorted(citations, reverse=True), 1))
