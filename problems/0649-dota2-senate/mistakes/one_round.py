# verdict: wrong_answer
# hint: the game can last several rounds

from __future__ import annotations


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        owed = {"R": 0, "D": 0}
        if "R" in senate and "D" in senate:
            survivors = []
            for party in senate:
                if owed[party]:
                    owed[party] -= 1
                else:
                    owed["D" if party == "R" else "R"] += 1
                    survivors.append(party)
            senate = "".join(survivors)
        return "Radiant" if 2 * senate.count("R") > len(senate) else "Dire"
