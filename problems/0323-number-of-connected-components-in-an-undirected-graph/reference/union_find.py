"""Lower the count at each merge. O(V + E log V)."""

from __future__ import annotations


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]  # Shorten the path for next time.
                node = parent[node]
            return node

        components = n
        for a, b in edges:
            first, second = find(a), find(b)
            if first != second:
                parent[first] = second
                components -= 1
        return components
