"""The sentences of each suffix, remembered. O(n·2^n)."""

from __future__ import annotations

from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)

        @cache
        def sentences(start: int) -> list[str]:
            """Every sentence that s[start:] can be cut into."""
            found = []
            for end in range(start + 1, len(s) + 1):
                word = s[start:end]
                if word in words and end == len(s):
                    found.append(word)
                elif word in words:
                    found += [f"{word} {rest}" for rest in sentences(end)]
            return found

        return sentences(0)
