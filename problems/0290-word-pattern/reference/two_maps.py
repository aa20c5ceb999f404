"""Records the pairing in both directions. O(n)."""

from __future__ import annotations


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        word_of: dict[str, str] = {}
        letter_of: dict[str, str] = {}
        for letter, word in zip(pattern, words):
            # Fail if either one already has a different partner.
            if word_of.get(letter, word) != word or letter_of.get(word, letter) != letter:
                return False
            word_of[letter], letter_of[word] = word, letter
        return True
