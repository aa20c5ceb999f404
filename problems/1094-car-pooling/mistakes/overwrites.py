# verdict: wrong_answer
# hint: several trips may start at one place

from __future__ import annotations


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        changes = [0] * (max(end for _, _, end in trips) + 1)
        for passengers, start, end in trips:
            changes[start] = passengers
            changes[end] -= passengers
        on_board = 0
        for change in changes:
            on_board += change
            if on_board > capacity:
                return False
        return True
