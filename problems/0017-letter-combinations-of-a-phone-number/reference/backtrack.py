"""Chooses a letter for each digit in turn. O(n 4ⁿ)."""

from __future__ import annotations

KEYS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        found: list[str] = []
        word: list[str] = []

        def spell(index: int) -> None:
            if index == len(digits):
                found.append("".join(word))
                return
            for letter in KEYS[int(digits[index]) - 2]:
                word.append(letter)
                spell(index + 1)
                # Free this position for the key's next letter.
                word.pop()

        spell(0)
        return found
