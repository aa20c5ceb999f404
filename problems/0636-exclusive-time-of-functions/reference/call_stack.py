"""Charge each stretch to the top of the call stack. O(m)."""

from __future__ import annotations


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        spent = [0] * n
        stack: list[int] = []
        last = 0
        for log in logs:
            function, kind, time = log.split(":")
            moment = int(time) if kind == "start" else int(time) + 1  # An end includes its own unit.
            if stack:
                spent[stack[-1]] += moment - last
            if kind == "start":
                stack.append(int(function))
            else:
                stack.pop()
            last = moment
        return spent
