from __future__ import annotations


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        spent = [0] * n
        stack: list[tuple[int, int]] = []
        for function, kind, time in (log.split(":") for log in logs):
            if kind == "start":
                stack.append((int(function), int(time)))
                continue
            length = int(time) + 1 - stack.pop()[1]
            spent[int(function)] += length
            if stack:
                spent[stack[-1][0]] -= length
        return spent
