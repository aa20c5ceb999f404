"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def coveredLength(self, intervals: list[list[int]]) -> int:
        return len({point for start, end in intervals for point in range(start, end)})
