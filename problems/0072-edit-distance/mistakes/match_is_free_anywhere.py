# verdict: wrong_answer
# hint: equal letters make only the diagonal step free

from __future__ import annotations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [above[0] + 1]
            for at, other in enumerate(word2):
                row.append(min(above[at], above[at + 1], row[at]) + (letter != other))
            above = row
        return above[-1]
