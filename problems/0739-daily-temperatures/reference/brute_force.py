"""Scans ahead from each day. O(n²)."""

from __future__ import annotations


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        days = len(temperatures)
        return [
            next((later - day for later in range(day, days) if temperatures[later] > temperatures[day]), 0)
            for day in range(days)
        ]
