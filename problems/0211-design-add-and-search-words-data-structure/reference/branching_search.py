"""A trie, with a branch at each dot. O(n·k)."""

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
        return self._fits(word, 0)

    def _fits(self, pattern: str, at: int) -> bool:
        """Whether pattern[at:] leads from this node to the end of a word."""
        if at == len(pattern):
            return self.ends_word
        if pattern[at] == ".":
            return any(child._fits(pattern, at + 1) for child in self.children.values())
        child = self.children.get(pattern[at])
        return child is not None and child._fits(pattern, at + 1)
