"""The lead of the player to move, from each position. O(n)."""

from __future__ import annotations


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)  # How far the player to move can finish ahead.
        for start in reversed(range(n)):
            taken, options = 0, []
            for last in range(start, min(start + 3, n)):
                taken += stoneValue[last]
                options.append(taken - lead[last + 1])
            lead[start] = max(options)
        return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"
