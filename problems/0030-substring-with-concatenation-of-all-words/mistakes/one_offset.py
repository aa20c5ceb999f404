# verdict: wrong_answer
# hint: a match can start at any index, not only at a multiple of the word length

from __future__ import annotations

from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width, count = len(words[0]), len(words)
        starts = []
        for offset in range(1):
            pieces = [s[at : at + width] for at in range(offset, len(s), width)]
            needed, missing = Counter(words), count
            for index, piece in enumerate(pieces):
                missing -= needed[piece] > 0
                needed[piece] -= 1
                if index >= count:
                    needed[pieces[index - count]] += 1
                    missing += needed[pieces[index - count]] > 0
                if missing == 0:
                    starts.append(offset + (index + 1 - count) * width)
        return starts
