"""Joins groups until an edge falls within one. O(n log n)."""

from __future__ import annotations


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def find(node: int) -> int:
            if parent[node] != node:
                parent[node] = find(parent[node])
            return parent[node]

        for a, b in edges:
            if find(a) == find(b):
                return [a, b]
            parent[find(a)] = find(b)
        return []
