"""Counts the ways to spell each prefix of t. O(m·n)."""

from __future__ import annotations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            # Going backwards stops one letter from filling two places of t.
            for at in range(len(t) - 1, -1, -1):
                if letter == t[at]:
                    ways[at + 1] += ways[at]
        return ways[-1]
