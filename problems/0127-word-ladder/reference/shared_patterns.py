"""Group the words by patterns with one blank. O(n·k²)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        matching: dict[str, list[str]] = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                matching[pattern].append(word)

        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length
            reached: set[str] = set()
            for word in level:
                for pattern in patterns(word):
                    # A pattern is used up by its first visit, which is also what ends the search.
                    reached.update(matching.pop(pattern, []))
            level = reached
            length += 1
        return 0
