# verdict: wrong_answer
# hint: a cycle can have more than two courses

from __future__ import annotations


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        pairs = {(course, earlier) for course, earlier in prerequisites}
        return not any((earlier, course) in pairs for course, earlier in pairs)
