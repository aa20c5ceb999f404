# verdict: wrong_answer
# hint: a call is paused for the whole length of an inner call, with the calls inside that one

from __future__ import annotations


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        spent = [0] * n
        stack: list[list[int]] = []
        for log in logs:
            function, kind, time = log.split(":")
            if kind == "start":
                stack.append([int(time), 0])
                continue
            start, paused = stack.pop()
            own = int(time) - start + 1 - paused
            spent[int(function)] += own
            if stack:
                stack[-1][1] += own
        return spent
