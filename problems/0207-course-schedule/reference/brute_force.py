"""Keeps dropping the requirements on courses that wait for nothing. O(VE)."""

from __future__ import annotations


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        while prerequisites:
            blocked = {course for course, _ in prerequisites}
            remaining = [pair for pair in prerequisites if pair[1] in blocked]
            if len(remaining) == len(prerequisites):
                return False
            prerequisites = remaining
        return True
