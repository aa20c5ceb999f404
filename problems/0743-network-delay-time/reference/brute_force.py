"""Relaxes every link n times. O(VE)."""

from __future__ import annotations


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        best = {k: 0}
        for _ in range(n):
            for source, target, delay in times:
                if source in best:
                    best[target] = min(best[source] + delay, best.get(target, 10**9))
        return max(best.values()) if len(best) == n else -1
