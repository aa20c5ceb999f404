"""Stacks the openers, and matches each closer with the top one. O(n)."""

from __future__ import annotations


class Solution:
    def isValid(self, s: str) -> bool:
        opener_of = {")": "(", "]": "[", "}": "{"}
        waiting = []
        for bracket in s:
            if bracket not in opener_of:
                waiting.append(bracket)
            elif not waiting or waiting.pop() != opener_of[bracket]:
                return False
        return not waiting
