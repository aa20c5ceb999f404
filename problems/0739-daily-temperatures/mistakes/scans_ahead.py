# verdict: time_limit
# hint: in steady or cooling weather every scan runs to the end; keep the waiting days on a stack

from __future__ import annotations


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        days = len(temperatures)
        return [
            next((later - day for later in range(day, days) if temperatures[later] > temperatures[day]), 0)
            for day in range(days)
        ]
