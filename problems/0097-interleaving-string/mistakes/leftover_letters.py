# verdict: wrong_answer
# hint: both strings must be used up

from __future__ import annotations


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        states = {(0, 0)}
        for letter in s3:
            first = {(i + 1, j) for i, j in states if s1[i : i + 1] == letter}
            second = {(i, j + 1) for i, j in states if s2[j : j + 1] == letter}
            states = first | second
        return bool(states)
