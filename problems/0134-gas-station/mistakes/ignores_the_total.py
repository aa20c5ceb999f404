# verdict: wrong_answer
# hint: reaching the end of the array is not a full lap

from __future__ import annotations

from itertools import accumulate


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        balances = [0, *accumulate(gained - spent for gained, spent in zip(gas, cost))]
        if balances.index(min(balances)) == len(gas):
            return -1
        return balances.index(min(balances))
