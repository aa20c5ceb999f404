# verdict: time_limit
# hint: without remembering cleared courses, every route to a course is explored again

from __future__ import annotations


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        path: set[int] = set()
        cleared: set[int] = set()

        def possible(course: int) -> bool:
            if course in cleared:
                return True
            if course in path:
                return False
            path.add(course)
            for earlier in needs[course]:
                if not possible(earlier):
                    return False
            path.remove(course)
            return True

        return all(possible(course) for course in range(numCourses))
