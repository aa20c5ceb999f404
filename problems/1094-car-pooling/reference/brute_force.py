"""Count the passengers at each pick-up. O(n²)."""

from __future__ import annotations


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        for _, place, _ in trips:
            on_board = sum(passengers for passengers, start, end in trips if start <= place < end)
            if on_board > capacity:
                return False
        return True
