from __future__ import annotations

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        groups = Counter(s).most_common()
        piles = [""] * groups[0][1]
        for at, letter in enumerate("".join(letter * count for letter, count in groups)):
            piles[at % len(piles)] += letter
        return "".join(piles) if all(len(pile) > 1 for pile in piles[:-1]) else ""
