# verdict: wrong_answer
# hint: the end word must be in the list

from __future__ import annotations

from collections import defaultdict
from itertools import product


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unused = {*wordList, endWord} - {beginWord}
        parents = defaultdict(list)
        level = {beginWord}
        while level and endWord not in level:
            reached = set()
            for word in sorted(level):
                for at, letter in product(range(len(word)), "abcdefghijklmnopqrstuvwxyz"):
                    changed = word[:at] + letter + word[at + 1 :]
                    if changed in unused:
                        parents[changed].append(word)
                        reached.add(changed)
            unused -= reached
            level = reached
        ladders = [[endWord]]
        while ladders and ladders[0][0] != beginWord:
            ladders = [[parent, *ladder] for ladder in ladders for parent in parents[ladder[0]]]
        return ladders
