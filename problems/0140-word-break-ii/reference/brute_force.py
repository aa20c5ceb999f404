"""Try every set of cuts. O(n·2^n)."""

from __future__ import annotations

from itertools import product


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)
        found = []
        for spaces in product(["", " "], repeat=len(s) - 1):
            sentence = s[0] + "".join(space + letter for space, letter in zip(spaces, s[1:]))
            if all(word in words for word in sentence.split()):
                found.append(sentence)
        return found
