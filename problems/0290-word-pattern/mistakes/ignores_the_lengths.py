# verdict: wrong_answer
# hint: there must be exactly one word for each letter

from __future__ import annotations


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        return len(set(zip(pattern, words))) == len(set(pattern)) == len(set(words))
