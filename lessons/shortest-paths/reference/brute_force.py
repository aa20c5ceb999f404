"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def cheapest(self, n: int, edges: list[list[int]]) -> list[int]:
        found = {0: 0}
        for a, b, weight in edges * n:
            if a in found:
                found[b] = min(found.get(b, 10**9), found[a] + weight)
        return [found.get(node, -1) for node in range(n)]
