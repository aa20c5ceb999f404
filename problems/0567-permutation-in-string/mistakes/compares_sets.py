# verdict: wrong_answer
# hint: a set forgets how many times each letter occurs

from __future__ import annotations


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = set(s1)
        return any(set(s2[start : start + len(s1)]) == wanted for start in range(len(s2) - len(s1) + 1))
