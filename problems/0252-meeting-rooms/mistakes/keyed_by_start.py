# verdict: wrong_answer
# hint: two meetings with the same start clash, but a map keeps only one

from __future__ import annotations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        free_from = 0
        for start, end in sorted({start: end for start, end in intervals}.items()):
            if start < free_from:
                return False
            free_from = end
        return True
