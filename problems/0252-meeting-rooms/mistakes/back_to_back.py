# verdict: wrong_answer
# hint: a meeting may begin just as another ends

from __future__ import annotations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        free_from = -1
        for start, end in sorted(intervals):
            if start <= free_from:
                return False
            free_from = end
        return True
