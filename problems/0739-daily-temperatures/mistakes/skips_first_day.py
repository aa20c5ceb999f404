# verdict: wrong_answer
# hint: a backward loop must reach day 0

from __future__ import annotations


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        for day in range(len(temperatures) - 2, 0, -1):
            later = day + 1
            while temperatures[later] <= temperatures[day] and waits[later]:
                later += waits[later]
            if temperatures[later] > temperatures[day]:
                waits[day] = later - day
        return waits
