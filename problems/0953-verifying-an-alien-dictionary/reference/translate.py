"""Translate the words, and sort them. O(n log n)."""

from __future__ import annotations


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        translated = [[order.index(letter) for letter in word] for word in words]
        return translated == sorted(translated)
