# verdict: wrong_answer
# hint: the order is the one that is given

from __future__ import annotations

from collections import Counter


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        counts = Counter(s)
        pieces = []
        for letter in sorted(order):
            pieces.append(letter * counts.pop(letter, 0))
        return "".join(pieces) + "".join(counts.elements())
