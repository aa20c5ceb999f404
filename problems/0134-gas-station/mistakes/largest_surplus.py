# verdict: wrong_answer
# hint: the station with the most to spare can be followed by a long deficit

from __future__ import annotations


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        surplus = [gained - spent for gained, spent in zip(gas, cost)]
        return surplus.index(max(surplus)) if sum(surplus) >= 0 else -1
