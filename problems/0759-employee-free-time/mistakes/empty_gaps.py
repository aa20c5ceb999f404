# verdict: wrong_answer
# hint: intervals that touch leave no free time

from __future__ import annotations


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        intervals = [interval for employee in schedule for interval in employee]
        intervals.sort(key=lambda interval: interval.start)
        free = []
        busy_until = intervals[0].end
        for interval in intervals:
            if interval is not intervals[0] and interval.start >= busy_until:
                free.append(Interval(busy_until, interval.start))
            busy_until = max(busy_until, interval.end)
        return free
