"""Compare each word with the next, by rank. O(n)."""

from __future__ import annotations


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        rank = {letter: place for place, letter in enumerate(order)}

        def in_order(first: str, second: str) -> bool:
            for a, b in zip(first, second):
                if a != b:
                    return rank[a] < rank[b]
            return len(first) <= len(second)  # One is a prefix of the other.

        return all(in_order(words[i - 1], words[i]) for i in range(1, len(words)))
