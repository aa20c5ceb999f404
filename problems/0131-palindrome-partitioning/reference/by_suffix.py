"""Builds each suffix's partitions from those of shorter suffixes. O(n 2ⁿ)."""

from __future__ import annotations


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways: list[list[list[str]]] = [[] for _ in s] + [[[]]]
        for start in reversed(range(len(s))):
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    ways[start] += [[piece, *rest] for rest in ways[end]]
        return ways[0]
