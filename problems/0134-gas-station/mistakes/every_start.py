# verdict: time_limit
# hint: a failed trip also rules out every station that it passed

from __future__ import annotations


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        for start in range(len(gas)):
            tank = 0
            for station in range(start - len(gas), start):
                tank += gas[station] - cost[station]
                if tank < 0:
                    break
            else:
                return start
        return -1
