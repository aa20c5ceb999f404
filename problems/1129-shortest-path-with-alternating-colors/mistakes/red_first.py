# verdict: wrong_answer
# hint: the first edge may be blue

from __future__ import annotations

from collections import defaultdict


class Solution:
    def shortestAlternatingPaths(self, n: int, redEdges: list[list[int]], blueEdges: list[list[int]]) -> list[int]:
        unused = defaultdict(list)
        for is_red, edges in ((True, redEdges), (False, blueEdges)):
            for start, end in edges:
                unused[start, is_red].append(end)
        nearest: dict[int, int] = {}
        level = {(0, True)}
        steps = 0
        while level:
            for node, _ in level:
                nearest.setdefault(node, steps)
            level = {(end, not is_red) for node, is_red in level for end in unused.pop((node, is_red), [])}
            steps += 1
        return [nearest.get(node, -1) for node in range(n)]
