# verdict: wrong_answer
# hint: the first node of lowest degree need not be an end of the best walk

from __future__ import annotations


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        everything = (1 << len(graph)) - 1
        level = {(node, everything ^ (1 << node)) for node in [graph.index(min(graph, key=len))]}
        seen = set(level)
        steps = 0
        while level and all(left for _, left in level):
            level = {(to, left & ~(1 << to)) for node, left in level for to in graph[node]} - seen
            seen |= level
            steps += 1
        return steps
