# verdict: wrong_answer
# hint: a word may end at the end of the string

from __future__ import annotations


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words, n = set(dictionary), len(s)
        extra = [0] * (n + 1)
        for start in reversed(range(n)):
            extra[start] = 1 + extra[start + 1]
            for end in range(start + 1, n):
                if s[start:end] in words:
                    extra[start] = min(extra[start], extra[end])
        return extra[0]
