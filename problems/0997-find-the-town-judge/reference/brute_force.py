"""Test each person against the whole list. O(n·e)."""

from __future__ import annotations


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        for person in range(1, n + 1):
            gives = sum(truster == person for truster, _ in trust)
            gets = sum(trusted == person for _, trusted in trust)
            if gives == 0 and gets == n - 1:
                return person
        return -1
