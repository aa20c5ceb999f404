"""Search over a node and the set covered. O(V²·2^V)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        n = len(graph)
        everything = (1 << n) - 1
        seen = {(node, 1 << node) for node in range(n)}
        queue = deque((node, 1 << node, 0) for node in range(n))  # Every start at once.
        while queue:
            node, covered, steps = queue.popleft()
            if covered == everything:
                return steps
            for other in graph[node]:
                mask = covered | (1 << other)
                if (other, mask) not in seen:  # A node may be visited again, but not a state.
                    seen.add((other, mask))
                    queue.append((other, mask, steps + 1))
        return -1
