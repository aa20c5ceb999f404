# verdict: wrong_answer
# hint: intervals that share only an endpoint are joined

from __future__ import annotations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        ordered = sorted(intervals)
        low, high = ordered[0]
        merged = []
        for start, end in ordered:
            if start >= high and [start, end] != [low, high]:
                merged.append([low, high])
                low = start
            high = max(high, end)
        return [*merged, [low, high]]
