# verdict: wrong_answer
# hint: the common letters need not be consecutive

from __future__ import annotations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        best = 0
        for letter in text1:
            row = [0]
            for at, other in enumerate(text2):
                row.append(above[at] + 1 if letter == other else 0)
            above, best = row, max(best, *row)
        return best
