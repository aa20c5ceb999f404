"""Follow the calls one unit of time at a time. O(t · m)."""

from __future__ import annotations


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        events = [log.split(":") for log in logs]
        spent, stack = [0] * n, []
        for now in range(int(events[0][2]), int(events[-1][2]) + 1):
            stack += [int(function) for function, kind, time in events if kind == "start" and int(time) == now]
            if stack:
                spent[stack[-1]] += 1
            if any(kind == "end" and int(time) == now for _, kind, time in events):
                stack.pop()
        return spent
