"""Try every three places for the dots. O(n³)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        found = []
        for a, b, c in combinations(range(1, len(s)), 3):
            parts = [s[:a], s[a:b], s[b:c], s[c:]]
            if all(int(part) <= 255 and (part == "0" or part[0] != "0") for part in parts):
                found.append(".".join(parts))
        return found
