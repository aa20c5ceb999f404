# verdict: wrong_answer
# hint: a smaller party can win by acting first

from __future__ import annotations


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        lead = senate.count("R") - senate.count("D")
        return "Radiant" if lead > 0 or (lead == 0 and senate[0] == "R") else "Dire"
