"""Drives a lap from each station. O(n²)."""

from __future__ import annotations


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        for start in range(len(gas)):
            tank = 0
            for station in range(start - len(gas), start):
                tank += gas[station] - cost[station]
                if tank < 0:
                    break
            else:
                return start
        return -1
