"""Count the edges, and check that none closes a cycle. O(V log V)."""

from __future__ import annotations


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            first, second = find(a), find(b)
            if first == second:  # They are connected already, so this closes a cycle.
                return False
            parent[first] = second
        return len(edges) == n - 1
