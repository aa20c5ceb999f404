"""Search afresh for each query. O(q·(n + e))."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        later = defaultdict(list)
        for a, b in prerequisites:
            later[a].append(b)

        def reaches(start: int, goal: int) -> bool:
            seen, stack = {start}, [start]
            while stack:
                for course in later[stack.pop()]:
                    if course not in seen:
                        seen.add(course)
                        stack.append(course)
            return goal in seen

        return [reaches(u, v) for u, v in queries]
