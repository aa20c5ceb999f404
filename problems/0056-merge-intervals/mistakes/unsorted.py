# verdict: wrong_answer
# hint: the intervals come in any order

from __future__ import annotations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        ordered = intervals
        low, high = ordered[0]
        merged = []
        for start, end in ordered:
            if start > high:
                merged.append([low, high])
                low = start
            high = max(high, end)
        return [*merged, [low, high]]
