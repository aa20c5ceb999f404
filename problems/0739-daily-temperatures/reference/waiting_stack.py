"""Stacks the days that still wait for a warmer one. O(n)."""

from __future__ import annotations


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        # Indices of days with no warmer day yet. Their temperatures never rise.
        waiting: list[int] = []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
