# verdict: wrong_answer
# hint: one warm day can end the wait of many earlier days

from __future__ import annotations


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        for day in reversed(range(len(temperatures) - 1)):
            later = day + 1
            if temperatures[later] <= temperatures[day] and waits[later]:
                later += waits[later]
            if temperatures[later] > temperatures[day]:
                waits[day] = later - day
        return waits
