# verdict: wrong_answer
# hint: a match extends the prefixes without both letters: the diagonal entry

from __future__ import annotations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for letter in text1:
            row = [0]
            for at, other in enumerate(text2):
                row.append(max(above[at + 1], row[at]) + 1 if letter == other else max(above[at + 1], row[at]))
            above = row
        return above[-1]
