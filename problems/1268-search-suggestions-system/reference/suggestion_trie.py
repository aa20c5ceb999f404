"""A trie with three suggestions at each node. O((n log n)·k)."""

from __future__ import annotations


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.first_three: list[str] = []


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        root = TrieNode()
        for name in sorted(products):  # So the first three to arrive are the right ones.
            node = root
            for letter in name:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
                if len(node.first_three) < 3:
                    node.first_three.append(name)

        suggestions = []
        reached: TrieNode | None = root
        for typed in searchWord:
            reached = reached.children.get(typed) if reached else None
            suggestions.append(reached.first_three if reached else [])
        return suggestions
