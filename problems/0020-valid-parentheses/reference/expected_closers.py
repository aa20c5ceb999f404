"""Stacks the closer that each opener expects. O(n)."""

from __future__ import annotations


class Solution:
    def isValid(self, s: str) -> bool:
        closer_of = {"(": ")", "[": "]", "{": "}"}
        # The top is the only closer that may come next.
        expected: list[str] = []
        for bracket in s:
            if bracket in closer_of:
                expected.append(closer_of[bracket])
            elif not expected or expected.pop() != bracket:
                return False
        return not expected
