# verdict: wrong_answer
# hint: the meetings come in any order

from __future__ import annotations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        free_from = 0
        for start, end in intervals:
            if start < free_from:
                return False
            free_from = end
        return True
