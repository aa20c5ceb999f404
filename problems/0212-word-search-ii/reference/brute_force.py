"""Search the board for each word. O(w·m·n·3^k)."""

from __future__ import annotations


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        cells = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def trace(rest: str, r: int, c: int, path: list[tuple[int, int]]) -> bool:
            if cells.get((r, c)) != rest[0] or (r, c) in path:
                return False
            if len(rest) == 1:
                return True
            for next_r, next_c in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if trace(rest[1:], next_r, next_c, [*path, (r, c)]):
                    return True
            return False

        found = []
        for word in words:
            if any(trace(word, r, c, []) for r, c in cells):
                found.append(word)
        return found
