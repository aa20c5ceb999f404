"""Search over a node and the colour due next. O(V + E)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestAlternatingPaths(self, n: int, redEdges: list[list[int]], blueEdges: list[list[int]]) -> list[int]:
        onward: list[list[list[int]]] = [[[], []] for _ in range(n)]  # Red edges, then blue.
        for start, end in redEdges:
            onward[start][0].append(end)
        for start, end in blueEdges:
            onward[start][1].append(end)

        answer = [-1] * n
        seen = {(0, 0), (0, 1)}
        queue = deque([(0, 0, 0), (0, 1, 0)])  # The first edge may have either colour.
        while queue:
            node, colour, steps = queue.popleft()
            if answer[node] < 0:
                answer[node] = steps
            for other in onward[node][colour]:
                if (other, 1 - colour) not in seen:
                    seen.add((other, 1 - colour))
                    queue.append((other, 1 - colour, steps + 1))
        return answer
