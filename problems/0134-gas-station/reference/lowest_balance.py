"""Starts where the running balance is lowest. O(n)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        balances = [0, *accumulate(gained - spent for gained, spent in zip(gas, cost))]
        if balances[-1] < 0:
            return -1
        return balances.index(min(balances))
