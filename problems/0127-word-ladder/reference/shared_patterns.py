"""A BFS in which words that share a pattern with one blank are neighbours. O(n · L²)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [f"{word[:at]}*{word[at + 1 :]}" for at in range(len(word))]

        matching: dict[str, list[str]] = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                matching[pattern].append(word)
        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length
            # A pattern is used up by its first visit, which is also what ends the search.
            level = {near for word in level for pattern in patterns(word) for near in matching.pop(pattern, [])}
            length += 1
        return 0
