"""Tries every split. Exponential."""

from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        return not s or any(s.startswith(word) and self.wordBreak(s[len(word) :], wordDict) for word in wordDict)
