"""Marks each prefix that is a marked prefix followed by a word. O(n·k²) for words of up to k letters."""

from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(len(word) for word in words)
        # splits[end] says whether the first end letters can be split into words.
        splits = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            for start in range(max(0, end - longest), end):
                if splits[start] and s[start:end] in words:
                    splits[end] = True
                    break
        return splits[len(s)]
