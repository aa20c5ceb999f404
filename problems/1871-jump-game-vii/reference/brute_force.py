"""Try every jump from every reached index. O(n²)."""

from __future__ import annotations


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        for i in range(len(s)):
            if reached[i]:
                for j in range(i + minJump, min(i + maxJump + 1, len(s))):
                    reached[j] = s[j] == "0"
        return reached[-1]
