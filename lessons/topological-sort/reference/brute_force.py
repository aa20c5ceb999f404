"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def countOrderable(self, n: int, edges: list[list[int]]) -> int:
        done: set[int] = set()
        for _ in range(n):
            done = set(range(n)) - {b for a, b in edges if a not in done}
        return len(done)
