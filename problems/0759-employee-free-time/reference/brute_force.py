"""Test each stretch between two neighbouring times. O(n²)."""

from __future__ import annotations


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        intervals = [interval for employee in schedule for interval in employee]
        times = sorted({time for interval in intervals for time in (interval.start, interval.end)})
        free = []
        for start, end in zip(times, times[1:]):
            if not any(interval.start <= start and end <= interval.end for interval in intervals):
                free.append(Interval(start, end))
        return free
