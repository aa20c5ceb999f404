# verdict: wrong_answer
# hint: every copy of a letter is kept

from __future__ import annotations

from collections import Counter


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        counts = Counter(s)
        pieces = []
        for letter in order:
            pieces.append(letter * min(1, counts.pop(letter, 0)))
        return "".join(pieces) + "".join(counts.elements())
