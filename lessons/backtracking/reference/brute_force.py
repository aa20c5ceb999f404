"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def sumsTo(self, total: int) -> list[list[int]]:
        ways: list[list[int]] = [[]]
        for number in range(1, total + 1):
            ways += [[*way, number] for way in ways if sum(way) + number <= total]
        return sorted(way for way in ways if sum(way) == total)
