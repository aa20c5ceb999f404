from __future__ import annotations

from string import ascii_lowercase


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        table = str.maketrans(order, ascii_lowercase)
        return all(a.translate(table) <= b.translate(table) for a, b in zip(words, words[1:]))
