# verdict: wrong_answer
# hint: the block may be shorter than both strings

from __future__ import annotations


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        size = min(len(str1), len(str2))
        block = str1[:size]
        builds_both = all(block * (len(text) // size) == text for text in (str1, str2))
        return block if builds_both else ""
