from __future__ import annotations


class Solution:
    def coveredLength(self, intervals: list[list[int]]) -> int:
        total = reach = 0  # `reach` is the farthest end so far.
        for start, end in sorted(intervals):
            if end > reach:
                total += end - max(start, reach)  # Only the part beyond it is new.
                reach = end
        return total
