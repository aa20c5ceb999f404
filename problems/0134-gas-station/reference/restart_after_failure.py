"""Restart after each failure. O(n)."""

from __future__ import annotations


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = total = 0
        for station in range(len(gas)):
            gain = gas[station] - cost[station]
            total += gain
            tank += gain
            if tank < 0:  # No station from start to here can work.
                start, tank = station + 1, 0
        return start if total >= 0 else -1
