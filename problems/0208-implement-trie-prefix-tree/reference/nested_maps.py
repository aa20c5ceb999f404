"""Walks down one node for each letter. O(L) a call."""

from __future__ import annotations


class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        self.ends_word = False

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self._find(word)
        return node is not None and node.ends_word

    def startsWith(self, prefix: str) -> bool:
        return self._find(prefix) is not None

    def _find(self, prefix: str) -> Trie | None:
        node = self
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
