# verdict: wrong_answer
# hint: nothing runs while the stack is empty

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
                spent[stack[-1]] += moment - last
            if kind == "start":
                stack.append(int(function))
            else:
                stack.pop()
            last = moment if stack or not any(spent) else last
        return spent
