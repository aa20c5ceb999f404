"""Keeps all the trie nodes that the pattern so far can reach. O(26² L) a search."""

from __future__ import annotations


class WordDictionary:
    def __init__(self) -> None:
        self.children: dict[str, WordDictionary] = {}
        self.ends_word = False

    def addWord(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = WordDictionary()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        nodes = [self]
        for letter in word:
            if letter == ".":
                nodes = [child for node in nodes for child in node.children.values()]
            else:
                nodes = [node.children[letter] for node in nodes if letter in node.children]
        return any(node.ends_word for node in nodes)
