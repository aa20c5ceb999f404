# verdict: wrong_answer
# hint: a word may use a cell only once

from __future__ import annotations


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        cells = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def trace(rest: str, r: int, c: int, path: list[tuple[int, int]]) -> bool:
            if cells.get((r, c)) != rest[0]:
                return False
            steps = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            return len(rest) == 1 or any(trace(rest[1:], *step, [*path, (r, c)]) for step in steps)

        return [word for word in words if any(trace(word, r, c, []) for r, c in cells)]
