"""Searches again on every day. O(N²)."""

from __future__ import annotations


class Solution:
    def latestDayToCross(self, row: int, col: int, cells: list[list[int]]) -> int:
        for day in range(len(cells)):
            dry = {(r, c) for r, c in cells[day + 1 :]}
            reached = [(r, c) for r, c in dry if r == 1]
            for r, c in reached:
                beside = dry.intersection(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))
                dry -= beside
                reached.extend(beside)
            if all(r < row for r, _ in reached):
                break
        return day
