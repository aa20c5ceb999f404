"""Extend every ladder by a word. O(2ⁿ)."""

from __future__ import annotations


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        def one_apart(first: str, second: str) -> bool:
            return sum(a != b for a, b in zip(first, second)) == 1

        ladders = [[beginWord]]
        unused = set(wordList) - {beginWord}
        while ladders:
            finished = [ladder for ladder in ladders if ladder[-1] == endWord]
            if finished:
                return finished
            longer = []
            for ladder in ladders:
                for word in unused:
                    if one_apart(ladder[-1], word):
                        longer.append([*ladder, word])
            ladders = longer
            unused -= {ladder[-1] for ladder in ladders}
        return []
