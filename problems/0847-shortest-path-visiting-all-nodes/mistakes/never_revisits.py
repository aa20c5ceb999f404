# verdict: wrong_answer
# hint: the walk may have to pass through a node again

from __future__ import annotations


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        everything = (1 << len(graph)) - 1
        level = {(node, everything ^ (1 << node)) for node in range(len(graph))}
        seen = set(level)
        steps = 0
        while level and all(left for _, left in level):
            level = {(to, left & ~(1 << to)) for node, left in level for to in graph[node] if left >> to & 1} - seen
            seen |= level
            steps += 1
        return steps
