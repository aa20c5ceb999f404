# verdict: wrong_answer
# hint: [1, 2] and [3, 4] share no point

from __future__ import annotations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        ordered = sorted(intervals)
        low, high = ordered[0]
        merged = []
        for start, end in ordered:
            if start > high + 1:
                merged.append([low, high])
                low = start
            high = max(high, end)
        return [*merged, [low, high]]
