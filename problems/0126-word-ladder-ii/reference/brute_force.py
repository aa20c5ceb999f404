"""Extends every ladder by a word, until some reach the end."""

from __future__ import annotations


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        ladders = [[beginWord]]
        unused = set(wordList) - {beginWord}
        while ladders and all(ladder[-1] != endWord for ladder in ladders):
            ladders = [
                [*ladder, word]
                for ladder in ladders
                for word in unused
                if sum(a != b for a, b in zip(word, ladder[-1])) == 1
            ]
            unused -= {ladder[-1] for ladder in ladders}
        return [ladder for ladder in ladders if ladder[-1] == endWord]
