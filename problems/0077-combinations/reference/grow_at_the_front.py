"""Puts every possible smaller number in front of each partial choice. O(k · C(n, k))."""

from __future__ import annotations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        choices = [[last] for last in range(k, n + 1)]
        for lowest in range(k - 1, 0, -1):
            choices = [[number, *rest] for rest in choices for number in range(lowest, rest[0])]
        return choices
