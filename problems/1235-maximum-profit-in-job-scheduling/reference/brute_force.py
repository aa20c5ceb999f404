"""Try every earlier job as the one before. O(n²)."""

from __future__ import annotations


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        chains: list[tuple[int, int]] = []  # The end and the best total of a chain that finishes with each job.
        for end, start, pay in sorted(zip(endTime, startTime, profit)):
            before = max((total for finish, total in chains if finish <= start), default=0)
            chains.append((end, before + pay))
        return max(total for _, total in chains)
