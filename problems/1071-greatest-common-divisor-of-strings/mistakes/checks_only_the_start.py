# verdict: wrong_answer
# hint: the block must build the whole of both strings

from __future__ import annotations

from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        size = gcd(len(str1), len(str2))
        block = str1[:size]
        builds_both = all(text.startswith(block) for text in (str1, str2))
        return block if builds_both else ""
