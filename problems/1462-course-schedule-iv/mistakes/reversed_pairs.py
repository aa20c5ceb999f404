# verdict: wrong_answer
# hint: in [a, b], it is a that comes first

from __future__ import annotations


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        n = numCourses
        before = [[False] * n for _ in range(n)]
        for a, b in prerequisites:
            before[b][a] = True
        for middle in range(n):
            for a in range(n):
                if before[a][middle]:
                    for b in range(n):
                        before[a][b] = before[a][b] or before[middle][b]
        return [before[u][v] for u, v in queries]
