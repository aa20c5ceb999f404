"""Cuts out one star at a time. O(n²)."""

from __future__ import annotations


class Solution:
    def removeStars(self, s: str) -> str:
        while (star := s.find("*")) >= 0:
            s = s[: star - 1] + s[star + 1 :]
        return s
