"""List every abbreviation of the word. O(n·2^n)."""

from __future__ import annotations

from itertools import groupby, product


class Solution:
    def validWordAbbreviation(self, word: str, abbr: str) -> bool:
        for hidden in product([False, True], repeat=len(word)):
            pieces = []
            for is_hidden, run in groupby(zip(hidden, word), key=lambda pair: pair[0]):
                letters = "".join(letter for _, letter in run)
                pieces.append(str(len(letters)) if is_hidden else letters)
            if "".join(pieces) == abbr:
                return True
        return False
