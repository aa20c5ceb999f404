"""Lets each senator find and delete the next opponent. O(n²)."""

from __future__ import annotations


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        order = list(senate)
        while True:
            party = order.pop(0)
            opponent = "D" if party == "R" else "R"
            if opponent not in order:
                return "Radiant" if party == "R" else "Dire"
            order.remove(opponent)
            order.append(party)
