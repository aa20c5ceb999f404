# verdict: wrong_answer
# hint: the rest of the longer word goes on the end

from __future__ import annotations


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        return "".join(a + b for a, b in zip(word1, word2))
