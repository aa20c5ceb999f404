"""Record the parents, then walk back from the end. O(n·k² + answer·k)."""

from __future__ import annotations

from collections import defaultdict
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unused = set(wordList) - {beginWord}
        parents: dict[str, list[str]] = defaultdict(list)
        level = {beginWord}
        while level and endWord not in level:
            reached = set()
            for word in sorted(level):
                for i in range(len(word)):
                    for letter in ascii_lowercase:
                        changed = word[:i] + letter + word[i + 1 :]
                        if changed in unused:
                            parents[changed].append(word)
                            reached.add(changed)
            unused -= reached  # Only now, so that a word can have several parents.
            level = reached

        ladders = []
        ladder: list[str] = []

        def walk_back(word: str) -> None:
            ladder.append(word)
            if word == beginWord:
                ladders.append(ladder[::-1])
            for parent in parents[word]:
                walk_back(parent)
            ladder.pop()

        walk_back(endWord)
        return ladders
