from __future__ import annotations


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.count = 0  # How many words pass through this node.


class Solution:
    def countWithPrefix(self, words: list[str], prefix: str) -> int:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
                node.count += 1
        node = root
        for letter in prefix:
            if letter not in node.children:
                return 0
            node = node.children[letter]
        return node.count
