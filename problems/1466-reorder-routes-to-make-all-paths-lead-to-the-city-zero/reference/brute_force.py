"""Sweeps the roads until every city is joined. O(n²)."""

from __future__ import annotations


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        joined, turned = {0}, 0
        while len(joined) < n:
            for a, b in connections:
                if (a in joined) != (b in joined):
                    turned += a in joined
                    joined.update((a, b))
        return turned
