from __future__ import annotations


class Solution:
    def countGroups(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]  # Halve the path for next time.
                node = parent[node]
            return node

        groups = n
        for a, b in edges:
            root_a, root_b = find(a), find(b)
            if root_a != root_b:
                parent[root_b] = root_a  # Link the roots, and not the nodes.
                groups -= 1
        return groups
