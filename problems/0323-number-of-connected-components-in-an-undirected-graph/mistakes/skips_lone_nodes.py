# verdict: wrong_answer
# hint: a node with no edges is a component

from __future__ import annotations


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen = [False] * n
        components = 0
        for start in range(n):
            if neighbours[start] and not seen[start]:
                components += 1
                seen[start] = True
                stack = [start]
                while stack:
                    for node in neighbours[stack.pop()]:
                        if not seen[node]:
                            seen[node] = True
                            stack.append(node)
        return components
