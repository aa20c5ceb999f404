"""Lets the earlier of the two next senators silence the other. O(n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        radiant = deque(turn for turn, party in enumerate(senate) if party == "R")
        dire = deque(turn for turn, party in enumerate(senate) if party == "D")
        while radiant and dire:
            r, d = radiant.popleft(), dire.popleft()
            # The earlier senator silences the other, and acts again in the next round.
            if r < d:
                radiant.append(r + len(senate))
            else:
                dire.append(d + len(senate))
        return "Radiant" if radiant else "Dire"
