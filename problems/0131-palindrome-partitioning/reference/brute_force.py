"""Tries every set of cuts. O(n 2ⁿ)."""

from __future__ import annotations

from itertools import product


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found = []
        for gaps in product(["", " "], repeat=len(s) - 1):
            pieces = "".join(gap + letter for gap, letter in zip(("", *gaps), s)).split()
            if all(piece == piece[::-1] for piece in pieces):
                found.append(pieces)
        return found
