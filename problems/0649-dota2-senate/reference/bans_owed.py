"""Plays round by round, with a count of the bans that each party is owed. O(n)."""

from __future__ import annotations


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        owed = {"R": 0, "D": 0}
        while "R" in senate and "D" in senate:
            survivors = []
            for party in senate:
                if owed[party]:
                    owed[party] -= 1
                else:
                    owed["D" if party == "R" else "R"] += 1
                    survivors.append(party)
            senate = "".join(survivors)
        return "Radiant" if "R" in senate else "Dire"
