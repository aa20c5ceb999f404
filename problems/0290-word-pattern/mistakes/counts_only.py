# verdict: wrong_answer
# hint: the repeats must be in the same places

from __future__ import annotations


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        return len(set(pattern)) == len(set(words))
