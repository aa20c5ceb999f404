"""Keeps the lengths of text that the pattern so far can match. O(m · n)."""

from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        reached = {0}
        for index, item in enumerate(p):
            if item == "*":
                continue
            fitting = [at for at, letter in enumerate(s) if item in (letter, ".")]
            if p[index + 1 : index + 2] == "*":
                for at in fitting:
                    if at in reached:
                        reached.add(at + 1)
            else:
                reached = {at + 1 for at in fitting if at in reached}
        return len(s) in reached
