# verdict: wrong_answer
# hint: the time before a start belongs to the caller

from __future__ import annotations


class Solution:
    def exclusiveTime(self, n: int, logs: list[str]) -> list[int]:
        spent = [0] * n
        stack: list[int] = []
        last = 0
        for log in logs:
            function, kind, time = log.split(":")
            moment = int(time) if kind == "start" else int(time) + 1
            if stack:
                spent[int(function)] += moment - last
            if kind == "start":
                stack.append(int(function))
            else:
                stack.pop()
            last = moment
        return spent
