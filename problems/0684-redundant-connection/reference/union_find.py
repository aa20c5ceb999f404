"""Join groups until an edge falls within one. O(V log V)."""

from __future__ import annotations


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))  # The nodes are numbered from 1.

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]  # Shorten the path for next time.
                node = parent[node]
            return node

        for a, b in edges:
            first, second = find(a), find(b)
            if first == second:
                return [a, b]
            parent[first] = second
        return []
