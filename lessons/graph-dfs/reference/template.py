from __future__ import annotations


class Solution:
    def countReachable(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()

        def visit(node: int) -> None:
            seen.add(node)  # Mark it before going on, or a cycle would never end.
            for other in neighbours[node]:
                if other not in seen:
                    visit(other)

        visit(0)
        return len(seen)
