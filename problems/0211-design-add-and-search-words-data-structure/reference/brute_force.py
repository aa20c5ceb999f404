"""Compares the pattern with every word. O(nL) a search."""

from __future__ import annotations

import re


class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        return any(map(re.compile(word).fullmatch, self.words))
