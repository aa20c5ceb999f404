"""Follows only paths that begin a word not yet found. O(mn 3^L)."""

from __future__ import annotations

from collections import defaultdict
from itertools import product


class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = defaultdict(Trie)
        self.word = ""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = Trie()
        for word in words:
            node = root
            for letter in word:
                node = node.children[letter]
            node.word = word
        rows, columns = len(board), len(board[0])
        found = []

        def walk(row: int, column: int, parent: Trie) -> None:
            letter = board[row][column]
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = ""
            board[row][column] = "#"
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node.children:
                    walk(r, c, node)
            board[row][column] = letter
            if not node.children:
                del parent.children[letter]

        for row, column in product(range(rows), range(columns)):
            if board[row][column] in root.children:
                walk(row, column, root)
        return found
