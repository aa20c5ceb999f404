"""Extends every matching path by one letter at a time."""

from __future__ import annotations


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        places = [(r, c, letter) for r, row in enumerate(board) for c, letter in enumerate(row)]

        def extend(path: list[tuple[int, int]]) -> bool:
            if len(path) == len(word):
                return True
            options = [(r, c) for r, c, letter in places if letter == word[len(path)] and (r, c) not in path]
            return any(
                extend([*path, (r, c)])
                for r, c in options
                if not path or abs(r - path[-1][0]) + abs(c - path[-1][1]) == 1
            )

        return extend([])
