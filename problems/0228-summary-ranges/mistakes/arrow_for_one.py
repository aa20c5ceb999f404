# verdict: wrong_answer
# hint: a run of one number is written without an arrow

from __future__ import annotations


class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        ranges: list[list[int]] = []
        for number in nums:
            if ranges and ranges[-1][1] + 1 == number:
                ranges[-1][1] = number
            else:
                ranges.append([number, number])
        return [f"{first}->{last}" if first <= last else str(first) for first, last in ranges]
