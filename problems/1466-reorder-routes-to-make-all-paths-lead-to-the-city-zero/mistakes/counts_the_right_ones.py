# verdict: wrong_answer
# hint: count the roads that lead away from city 0

from __future__ import annotations

from collections import defaultdict, deque


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        neighbours = defaultdict(list)
        for a, b in connections:
            neighbours[a].append(b)
            neighbours[b].append(a)
        depth = {0: 0}
        queue = deque([0])
        while queue:
            city = queue.popleft()
            for other in neighbours[city]:
                if other not in depth:
                    depth[other] = depth[city] + 1
                    queue.append(other)
        return sum(depth[a] > depth[b] for a, b in connections)
