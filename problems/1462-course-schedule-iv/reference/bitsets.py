from __future__ import annotations

from functools import cache


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        @cache
        def later(course: int) -> int:
            found = 1 << course
            for a, b in prerequisites:
                if a == course:
                    found |= later(b)
            return found

        return [later(u) >> v & 1 == 1 for u, v in queries]
