"""Takes a rule from every pair of words, and checks the alphabet that results by sorting."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        rules = {next(((a, b) for a, b in zip(*pair) if a != b), None) for pair in combinations(words, 2)}
        left = sorted(set("".join(words)), reverse=True)
        order = ""
        while left:
            letter = min(left, key=lambda b: any((a, b) in rules for a in left))
            left.remove(letter)
            order += letter
        return order if sorted(words, key=lambda word: [order.index(letter) for letter in word]) == words else ""
