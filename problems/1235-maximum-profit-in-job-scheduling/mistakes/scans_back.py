# verdict: time_limit
# hint: looking at every earlier job is quadratic; binary search the ends

from __future__ import annotations


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        chains: list[tuple[int, int]] = []
        for end, start, pay in sorted(zip(endTime, startTime, profit)):
            before = max((total for finish, total in chains if finish <= start), default=0)
            chains.append((end, before + pay))
        return max(total for _, total in chains)
