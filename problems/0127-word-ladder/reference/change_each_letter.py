"""Try every letter in every position. O(n·k²)."""

from __future__ import annotations

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList) - {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unseen:
                        unseen.remove(changed)  # Now, so that it is queued only once.
                        queue.append((changed, length + 1))
        return 0
