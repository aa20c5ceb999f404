# verdict: wrong_answer
# hint: an edge may be in no minimum tree at all

from __future__ import annotations

from math import inf


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        def total(indices: list[int]) -> float:
            """The weight of the tree that Kruskal's method builds from these edges, in this order."""
            parent = list(range(n))

            def find(node: int) -> int:
                while parent[node] != node:
                    parent[node] = parent[parent[node]]
                    node = parent[node]
                return node

            weight, groups = 0, n
            for i in indices:
                a, b = find(edges[i][0]), find(edges[i][1])
                if a != b:
                    parent[a] = b
                    weight += edges[i][2]
                    groups -= 1
            return weight if groups == 1 else inf

        order = sorted(range(len(edges)), key=lambda i: edges[i][2])
        best = total(order)
        critical, pseudo = [], []
        for index in range(len(edges)):
            others = [i for i in order if i != index]
            if total(others) > best:
                critical.append(index)
            else:
                pseudo.append(index)
        return [critical, pseudo]
