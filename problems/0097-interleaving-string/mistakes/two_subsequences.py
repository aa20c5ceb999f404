# verdict: wrong_answer
# hint: the two strings can both be subsequences only by sharing a letter

from __future__ import annotations


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        def inside(word: str) -> bool:
            rest = iter(s3)
            return all(letter in rest for letter in word)

        return sorted(s1 + s2) == sorted(s3) and inside(s1) and inside(s2)
