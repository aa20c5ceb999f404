"""Take each course once it waits for nothing. O(V + E)."""

from __future__ import annotations


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        in_degree = [0] * numCourses  # How many courses each still waits for.
        for course, earlier in prerequisites:
            unlocks[earlier].append(course)
            in_degree[course] += 1

        order = [course for course in range(numCourses) if in_degree[course] == 0]
        for course in order:  # The order is its own queue: the loop reaches what is appended.
            for later in unlocks[course]:
                in_degree[later] -= 1
                if in_degree[later] == 0:
                    order.append(later)
        return order if len(order) == numCourses else []
