from __future__ import annotations


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        starts = sorted(interval.start for employee in schedule for interval in employee)
        ends = sorted(interval.end for employee in schedule for interval in employee)
        return [Interval(end, start) for end, start in zip(ends, starts[1:]) if end < start]
