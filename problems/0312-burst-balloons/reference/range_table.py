"""For each range, narrowest first, tries every balloon as the last one burst. O(n³)."""

from __future__ import annotations


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        # best[left][right] is the most earned by bursting everything strictly between the two.
        best = [[0] * len(row) for _ in row]
        for width in range(2, len(row)):
            for left in range(len(row) - width):
                right = left + width
                ends = row[left] * row[right]
                # By the time the last balloon bursts, its neighbours are the two ends.
                most = max(best[left][last] + best[last][right] + ends * row[last] for last in range(left + 1, right))
                best[left][right] = most
        return best[0][-1]
