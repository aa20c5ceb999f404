"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def cheapestHops(self, tolls: list[int], reach: int) -> int:
        if len(tolls) == 1:
            return tolls[0]
        return tolls[0] + min(self.cheapestHops(tolls[hop:], reach) for hop in range(1, min(reach + 1, len(tolls))))
