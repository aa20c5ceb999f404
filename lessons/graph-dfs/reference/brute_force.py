"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def countReachable(self, n: int, edges: list[list[int]]) -> int:
        reached = {0}
        for _ in range(n):
            reached |= {end for edge in edges if reached & set(edge) for end in edge}
        return len(reached)
