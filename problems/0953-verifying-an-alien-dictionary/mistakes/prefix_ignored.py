# verdict: wrong_answer
# hint: a word must come before a longer one that begins with it

from __future__ import annotations


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        rank = {letter: place for place, letter in enumerate(order)}

        def in_order(first: str, second: str) -> bool:
            for a, b in zip(first, second):
                if a != b:
                    return rank[a] < rank[b]
            return True

        return all(in_order(words[i - 1], words[i]) for i in range(1, len(words)))
