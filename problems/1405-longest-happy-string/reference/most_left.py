"""Write the letter with the most copies left, unless it would make three. O(n)."""

from __future__ import annotations


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        result: list[str] = []
        while True:
            allowed = [letter for letter in left if left[letter] > 0 and result[-2:] != [letter, letter]]
            if not allowed:
                return "".join(result)
            letter = max(allowed, key=lambda letter: left[letter])  # It is the likeliest to be left over.
            result.append(letter)
            left[letter] -= 1
