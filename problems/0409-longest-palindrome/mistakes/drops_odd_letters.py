# verdict: wrong_answer
# hint: a letter with an odd count still gives its pairs

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = sum(s.count(letter) for letter in set(s) if s.count(letter) % 2 == 0)
        return length + 1 if length < len(s) else length
