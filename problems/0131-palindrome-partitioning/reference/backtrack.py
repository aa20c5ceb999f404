"""Tries each palindromic prefix as the next piece. O(n 2ⁿ)."""

from __future__ import annotations


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        pieces: list[str] = []

        def cut(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
            # Try every end: a longer piece can be a palindrome when a shorter one is not.
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()

        cut(0)
        return found
