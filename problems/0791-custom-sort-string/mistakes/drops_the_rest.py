# verdict: wrong_answer
# hint: letters that are not in `order` stay in the string

from __future__ import annotations

from collections import Counter


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        counts = Counter(s)
        pieces = []
        for letter in order:
            pieces.append(letter * counts.pop(letter, 0))
        return "".join(pieces)
