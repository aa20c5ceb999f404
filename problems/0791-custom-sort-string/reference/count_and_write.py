"""Count the letters, and write them out in order. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        counts = Counter(s)
        pieces = []
        for letter in order:
            pieces.append(letter * counts.pop(letter, 0))
        return "".join(pieces) + "".join(counts.elements())  # The other letters may go anywhere.
