"""Strips leaves until only the cycle is left. O(n²)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        while True:
            degree = Counter(node for edge in edges for node in edge)
            inner = [[a, b] for a, b in edges if degree[a] > 1 and degree[b] > 1]
            if inner == edges:
                return edges[-1]
            edges = inner
