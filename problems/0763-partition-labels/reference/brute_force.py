"""Cuts at each gap whose two sides share no letter. O(n²)."""

from __future__ import annotations


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        cuts = [at for at in range(len(s) + 1) if set(s[:at]).isdisjoint(s[at:])]
        return [end - start for start, end in zip(cuts, cuts[1:])]
