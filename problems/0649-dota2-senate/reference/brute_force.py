"""Tries every choice of whom to silence."""

from __future__ import annotations

from functools import lru_cache


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        @lru_cache(maxsize=None)
        def winner(order: str) -> str:
            me, rest = order[0], order[1:]
            outcomes = {winner(rest[:at] + rest[at + 1 :] + me) for at, other in enumerate(rest) if other != me}
            return me if me in outcomes or not outcomes else outcomes.pop()

        return "Radiant" if winner(senate) == "R" else "Dire"
