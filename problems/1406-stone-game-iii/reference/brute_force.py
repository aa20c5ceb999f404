"""Play out every game. O(3^n)."""

from __future__ import annotations


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        def lead(start: int) -> int:
            ends = range(start + 1, min(start + 3, len(stoneValue)) + 1)
            return max((sum(stoneValue[start:end]) - lead(end) for end in ends), default=0)

        result = lead(0)
        return "Alice" if result > 0 else "Bob" if result < 0 else "Tie"
