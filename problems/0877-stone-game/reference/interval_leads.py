"""The mover's lead on each subarray. O(n²)."""

from __future__ import annotations


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = piles.copy()  # lead[right] is the mover's lead on piles[left..right].
        for left in reversed(range(len(piles))):
            for right in range(left + 1, len(piles)):
                lead[right] = max(piles[left] - lead[right], piles[right] - lead[right - 1])
        return lead[-1] > 0
