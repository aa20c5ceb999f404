"""Take each course once it waits for nothing. O(V + E)."""

from __future__ import annotations


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        in_degree = [0] * numCourses  # How many courses each still waits for.
        for course, earlier in prerequisites:
            unlocks[earlier].append(course)
            in_degree[course] += 1

        ready = [course for course in range(numCourses) if in_degree[course] == 0]
        taken = 0
        while ready:
            course = ready.pop()
            taken += 1
            for later in unlocks[course]:
                in_degree[later] -= 1
                if in_degree[later] == 0:
                    ready.append(later)
        return taken == numCourses  # A course on a cycle never becomes ready.
