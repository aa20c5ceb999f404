# verdict: wrong_answer
# hint: a longer word may start at the same place

from __future__ import annotations


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words, n = set(dictionary), len(s)
        extra = [0] * (n + 1)
        for start in reversed(range(n)):
            extra[start] = 1 + extra[start + 1]
            for end in range(start + 1, n + 1):
                if s[start:end] in words:
                    extra[start] = min(extra[start], extra[end])
                    break
        return extra[0]
