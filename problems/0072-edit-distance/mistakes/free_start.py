# verdict: wrong_answer
# hint: turning a prefix into the empty word costs its length

from __future__ import annotations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [0]
            for at, other in enumerate(word2):
                row.append(min(above[at] + (letter != other), above[at + 1] + 1, row[at] + 1))
            above = row
        return above[-1]
