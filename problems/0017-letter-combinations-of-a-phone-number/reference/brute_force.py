"""Takes the product of the letters that map to each digit."""

from __future__ import annotations

from itertools import product


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        key_of = dict(zip("abcdefghijklmnopqrstuvwxyz", "22233344455566677778889999"))
        options = [[letter for letter, key in key_of.items() if key == digit] for digit in digits]
        return ["".join(letters) for letters in product(*options)]
