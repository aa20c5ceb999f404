"""Lists each course after everything that it needs, depth first. O(courses + pairs)."""

from __future__ import annotations


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        order: list[int] = []
        finished: dict[int, bool] = {}

        def take(course: int) -> bool:
            # A course that is begun but not finished is on the current path, so meeting it closes a cycle.
            if course not in finished:
                finished[course] = False
                if all(take(earlier) for earlier in needs[course]):
                    finished[course] = True
                    order.append(course)
            return finished[course]

        return order if all(take(course) for course in range(numCourses)) else []
