# verdict: wrong_answer
# hint: a connected graph can still have a cycle

from __future__ import annotations


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        if len(edges) < n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen, stack = {0}, [0]
        while stack:
            for node in neighbours[stack.pop()]:
                if node not in seen:
                    seen.add(node)
                    stack.append(node)
        return len(seen) == n
