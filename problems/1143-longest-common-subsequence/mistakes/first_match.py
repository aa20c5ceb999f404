# verdict: wrong_answer
# hint: pairing a letter with a distant match can skip many better pairs

from __future__ import annotations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        start = length = 0
        for letter in text1:
            found = text2.find(letter, start)
            if found >= 0:
                start, length = found + 1, length + 1
        return length
