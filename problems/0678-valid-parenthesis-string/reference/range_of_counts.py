"""Keep the fewest and the most that could be open. O(n)."""

from __future__ import annotations


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0  # How many brackets could be open.
        for symbol in s:
            fewest += 1 if symbol == "(" else -1
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
            fewest = max(fewest, 0)  # Drop the readings that close too much.
        return fewest == 0
