# verdict: wrong_answer
# hint: two letters may not stand for the same word

from __future__ import annotations


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        return len(set(zip(pattern, words))) == len(set(pattern))
