"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def countWithPrefix(self, words: list[str], prefix: str) -> int:
        return sum(word.startswith(prefix) for word in words)
