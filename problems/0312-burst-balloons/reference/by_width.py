"""Solves the gaps between two standing balloons, narrowest first. O(n³)."""

from __future__ import annotations


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        best = [[0] * len(row) for _ in row]
        for width in range(2, len(row)):
            for left in range(len(row) - width):
                right = left + width
                ends, from_left = row[left] * row[right], best[left]
                from_left[right] = max([from_left[k] + best[k][right] + ends * row[k] for k in range(left + 1, right)])
        return best[0][-1]
